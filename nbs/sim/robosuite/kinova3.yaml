# Kinova Gen3 with a Robotiq 2F-85, as our simulator records it.
# Joint placements: figures from robosuite's model. Ratings: its maker's.
key: kinova3
pose: {source: state, rotation: euler, euler_order: xyz}
target: next_state
action: {meaning: velocity}
gripper: {column: action, index: 6, open: low, state_column: observation.state, state_index: 6, ends: [0, 1]}
chain:
  - {name: Actuator1, xyz: [0, 0, 0.1564], rpy_deg: [-180, 0, 0]}
  - {name: Actuator2, xyz: [0, 0.0054, -0.1284], rpy_deg: [90, 0, 0], limits: [-138.1, 138.1]}
  - {name: Actuator3, xyz: [0, -0.2104, -0.0064], rpy_deg: [-90, 0, 0]}
  - {name: Actuator4, xyz: [0, 0.0064, -0.2104], rpy_deg: [90, 0, 0], limits: [-152.4, 152.4]}
  - {name: Actuator5, xyz: [0, -0.2084, -0.0064], rpy_deg: [-90, 0, 0]}
  - {name: Actuator6, xyz: [0, 0.0002, -0.1059], rpy_deg: [90, 0, 0], limits: [-127.8, 127.8]}
  - {name: Actuator7, xyz: [0, -0.1059, -0.0002], rpy_deg: [-90, 0, 0]}
  - {name: fingertips, type: fixed, xyz: [0, 0, -0.2035], rpy_deg: [-180, 0, -90]}
morphology:
  {mobile: 0, holonomic: 0, fingers: 2, gripper_stroke_m: 0.085, payload_kg: 4,
   arm_mass_kg: 8.2, max_speed_m_s: 0.5, repeatability_mm: 1, control_rate_hz: 10}
