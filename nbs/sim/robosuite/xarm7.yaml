# UFACTORY xArm7 with its own gripper, as our simulator records it.
# Joint placements: figures from robosuite's model. Ratings: its maker's.
key: xarm7
pose: {source: state, rotation: euler, euler_order: xyz}
target: next_state
action: {meaning: delta}
gripper: {column: action, index: 6, open: low, ends: [0, 1]}
chain:
  - {name: joint1, xyz: [0, 0, 0.267], limits: [-360, 360]}
  - {name: joint2, rpy_deg: [-90, 0, 0], limits: [-118, 120]}
  - {name: joint3, xyz: [0, -0.293, 0], rpy_deg: [90, 0, 0], limits: [-360, 360]}
  - {name: joint4, xyz: [0.0525, 0, 0], rpy_deg: [90, 0, 0], limits: [-11, 225]}
  - {name: joint5, xyz: [0.0775, -0.3425, 0], rpy_deg: [90, 0, 0], limits: [-360, 360]}
  - {name: joint6, rpy_deg: [90, 0, 0], limits: [-97, 180]}
  - {name: joint7, xyz: [0.076, 0.097, 0], rpy_deg: [-90, 0, 0], limits: [-360, 360]}
  - {name: fingertips, type: fixed, xyz: [0, 0, 0.133], rpy_deg: [0, 0, 0]}
morphology:
  {mobile: 0, holonomic: 0, fingers: 2, gripper_stroke_m: 0.085, payload_kg: 3.5,
   arm_mass_kg: 13.7, max_speed_m_s: 1, repeatability_mm: 0.1, control_rate_hz: 10}
