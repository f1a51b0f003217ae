# PAL TIAGo's lift and right arm, with a Robotiq 2F-85, as our simulator records it.
# Joint placements: figures from robosuite's model. Ratings: its maker's.
key: tiago
pose: {source: state, rotation: euler, euler_order: xyz}
target: next_state
action: {meaning: delta}
gripper: {column: action, index: 6, open: high, state_column: observation.state, state_index: 7, ends: [0, 1]}
chain:
  - {name: torso_lift_joint, type: prismatic, xyz: [-0.062, 0, 0.2915], limits: [0, 0.35]}
  - {name: arm_right_1_joint, xyz: [0.0256, -0.19, 0.426], rpy_deg: [0, 0, -90], limits: [-67.5, 90]}
  - {name: arm_right_2_joint, xyz: [0.125, -0.0195, -0.031], rpy_deg: [-90, 0, 0], limits: [-67.5, 90]}
  - {name: arm_right_3_joint, xyz: [0.0895, 0, -0.0015], rpy_deg: [-90, 0, 90], limits: [-45, 225]}
  - {name: arm_right_4_joint, xyz: [-0.02, -0.027, -0.222], rpy_deg: [-90, -90, 0], limits: [-22.5, 135]}
  - {name: arm_right_5_joint, xyz: [-0.162, 0.02, 0.027], rpy_deg: [0, -90, 0], limits: [-120, 120]}
  - {name: arm_right_6_joint, xyz: [0, 0, 0.15], rpy_deg: [-90, -90, 0], limits: [-81, 81]}
  - {name: fingertips, type: fixed, xyz: [0.192, 0, 0], rpy_deg: [90, 0, 90]}
morphology:
  {mobile: 1, holonomic: 0, fingers: 2, gripper_stroke_m: 0.085, payload_kg: 3,
   control_rate_hz: 6}
