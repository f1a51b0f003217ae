# Universal Robots UR5e with a Robotiq 2F-85, as our simulator records it.
# Joint placements: figures from robosuite's model. Ratings: its maker's.
key: ur5e
pose: {source: joints, units: degrees}
target: action
action: {meaning: absolute}
gripper: {column: action, index: 6, open: low, ends: [0, 1]}
chain:
  - {name: shoulder_pan_joint, xyz: [0, 0, 0.163], limits: [-360, 360]}
  - {name: shoulder_lift_joint, xyz: [0, 0.138, 0], rpy_deg: [0, 90, 0], axis: [0, 1, 0], limits: [-360, 360]}
  - {name: elbow_joint, xyz: [0, -0.131, 0.425], axis: [0, 1, 0], limits: [-180, 180]}
  - {name: wrist_1_joint, xyz: [0, 0, 0.392], rpy_deg: [0, 90, 0], axis: [0, 1, 0], limits: [-360, 360]}
  - {name: wrist_2_joint, xyz: [0, 0.127, 0], limits: [-360, 360]}
  - {name: wrist_3_joint, xyz: [0, 0, 0.1], axis: [0, 1, 0], limits: [-360, 360]}
  - {name: fingertips, type: fixed, xyz: [0, 0.24, 0], rpy_deg: [-90, 0, 0]}
morphology:
  {mobile: 0, holonomic: 0, fingers: 2, gripper_stroke_m: 0.085, payload_kg: 5,
   arm_mass_kg: 20.6, max_speed_m_s: 1, repeatability_mm: 0.03, control_rate_hz: 10}
