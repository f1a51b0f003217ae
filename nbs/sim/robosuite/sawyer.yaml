# Rethink Sawyer with its own gripper, as our simulator records it.
# Joint placements: figures from robosuite's model. Ratings: its maker's.
key: sawyer
pose: {source: state, rotation: euler, euler_order: xyz}
target: next_state
action: {meaning: delta}
gripper: {column: action, index: 6, open: high, state_column: observation.state, state_index: 7, ends: [0, 1]}
chain:
  - {name: right_j0, xyz: [0, 0, 0.08], limits: [-174.8, 174.8]}
  - {name: right_j1, xyz: [0.081, 0.05, 0.237], rpy_deg: [-90, 90, 0], limits: [-218.3, 130.3]}
  - {name: right_j2, xyz: [0, -0.14, 0.1425], rpy_deg: [90, 0, 0], limits: [-174.3, 174.3]}
  - {name: right_j3, xyz: [0, -0.042, 0.26], rpy_deg: [-90, 0, 0], limits: [-174.4, 174.4]}
  - {name: right_j4, xyz: [0, -0.125, -0.1265], rpy_deg: [90, 0, 0], limits: [-170.5, 170.5]}
  - {name: right_j5, xyz: [0, 0.031, 0.275], rpy_deg: [-90, 0, 0], limits: [-170.5, 170.5]}
  - {name: right_j6, xyz: [0, -0.11, 0.1053], rpy_deg: [-90, -10, -180], limits: [-270, 270]}
  - {name: fingertips, type: fixed, xyz: [0, 0, 0.134], rpy_deg: [0, 0, 90]}
morphology:
  {mobile: 0, holonomic: 0, fingers: 2, gripper_stroke_m: 0.06, payload_kg: 4,
   arm_mass_kg: 19, max_speed_m_s: 1.5, repeatability_mm: 0.1, control_rate_hz: 5}
