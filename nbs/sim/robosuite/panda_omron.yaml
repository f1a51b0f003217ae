# Franka Panda on a lift, on an Omron base that robosuite lets drive sideways, as our simulator records it.
# Joint placements: figures from robosuite's model. Ratings: its maker's.
key: panda_omron
pose: {source: state, rotation: quaternion}
target: next_state
action: {meaning: absolute}
gripper: {column: action, index: 7, open: low, state_column: observation.state, state_index: 7, ends: [0, 1]}
chain:
  - {name: base/joint_torso_height, type: prismatic, xyz: [0, 0, 0.7], limits: [0, 0.34]}
  - {name: joint1, xyz: [0, 0, 0.333], limits: [-166, 166]}
  - {name: joint2, rpy_deg: [-90, 0, 0], limits: [-101, 101]}
  - {name: joint3, xyz: [0, -0.316, 0], rpy_deg: [90, 0, 0], limits: [-166, 166]}
  - {name: joint4, xyz: [0.0825, 0, 0], rpy_deg: [90, 0, 0], limits: [-176, -4]}
  - {name: joint5, xyz: [-0.0825, 0.384, 0], rpy_deg: [-90, 0, 0], limits: [-166, 166]}
  - {name: joint6, rpy_deg: [90, 0, 0], limits: [-1, 215]}
  - {name: joint7, xyz: [0.088, 0, 0], rpy_deg: [90, 0, 0], limits: [-166, 166]}
  - {name: fingertips, type: fixed, xyz: [0, 0, 0.1995], rpy_deg: [0, 0, -45.03]}
morphology:
  {mobile: 1, holonomic: 1, fingers: 2, gripper_stroke_m: 0.08, payload_kg: 3,
   arm_mass_kg: 18, max_speed_m_s: 2, repeatability_mm: 0.1, control_rate_hz: 5}
