# Kinova Jaco 2 with seven joints and three fingers, as our simulator records it.
# Joint placements: figures from robosuite's model. Ratings: its maker's.
key: jaco7
pose: {source: state, rotation: quaternion}
target: next_state
action: {meaning: velocity}
gripper: {column: action, index: 6, open: high, state_column: observation.state, state_index: 7, ends: [0, 1]}
chain:
  - {name: j2s7s300_joint_1, xyz: [0, 0, 0.1568], rpy_deg: [180, 0, 180], limits: [-360, 360]}
  - {name: j2s7s300_joint_2, xyz: [0, 0.0016, -0.1187], rpy_deg: [-90, 0, 180], limits: [47, 313]}
  - {name: j2s7s300_joint_3, xyz: [0, -0.205, 0], rpy_deg: [-90, 0, 0], limits: [-360, 360]}
  - {name: j2s7s300_joint_4, xyz: [0, 0, -0.205], rpy_deg: [90, 0, -180], limits: [30, 330]}
  - {name: j2s7s300_joint_5, xyz: [0, 0.2073, -0.0114], rpy_deg: [-90, 0, 180], limits: [-360, 360]}
  - {name: j2s7s300_joint_6, xyz: [0, 0, -0.1037], rpy_deg: [90, 0, -180], limits: [65, 295]}
  - {name: j2s7s300_joint_7, xyz: [0, 0.1037, 0], rpy_deg: [-90, 0, -180], limits: [-360, 360]}
  - {name: fingertips, type: fixed, xyz: [0, 0, -0.1835], rpy_deg: [180, 0, 0]}
morphology:
  {mobile: 0, holonomic: 0, fingers: 3, gripper_stroke_m: 0.175, payload_kg: 2.4,
   arm_mass_kg: 5.5, max_speed_m_s: 0.2, control_rate_hz: 10}
