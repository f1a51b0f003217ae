# KUKA LBR iiwa 7 with a Robotiq 2F-140, as our simulator records it.
# Joint placements: figures from robosuite's model. Ratings: its maker's.
key: iiwa
pose: {source: state, rotation: quaternion}
target: next_state
action: {meaning: delta}
gripper: {column: action, index: 6, open: low, state_column: observation.state, state_index: 7, ends: [0, 1]}
chain:
  - {name: joint_1, xyz: [0, 0, 0.15], limits: [-170, 170]}
  - {name: joint_2, xyz: [0, 0, 0.19], rpy_deg: [90, 0, 180], limits: [-120, 120]}
  - {name: joint_3, xyz: [0, 0.21, 0], rpy_deg: [90, 0, -180], limits: [-170, 170]}
  - {name: joint_4, xyz: [0, 0, 0.19], rpy_deg: [90, 0, 0], limits: [-120, 120]}
  - {name: joint_5, xyz: [0, 0.21, 0], rpy_deg: [90, 0, -180], limits: [-170, 170]}
  - {name: joint_6, xyz: [0, 0.0607, 0.19], rpy_deg: [90, 0, 0], limits: [-120, 120]}
  - {name: joint_7, xyz: [0, 0.081, 0.0607], rpy_deg: [90, 0, 180], limits: [-175, 175]}
  - {name: fingertips, type: fixed, xyz: [0, 0, 0.2585], rpy_deg: [0, 0, 180]}
morphology:
  {mobile: 0, holonomic: 0, fingers: 2, gripper_stroke_m: 0.14, payload_kg: 7,
   arm_mass_kg: 23.9, repeatability_mm: 0.1, control_rate_hz: 6}
