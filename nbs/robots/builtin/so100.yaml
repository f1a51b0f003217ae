# SO-100, the SO-101's predecessor, with the zeros and directions that LeRobot's calibration gives both.
# Layout not checked against real rows. Joint placements: figures published by TheRobotStudio (SO-ARM100),
# which give the SO-100 no fingertip frame, so the SO-101's is used.
key: so100
robot_types: [so100, so100_follower, bi_so100_follower, so100_bimanual]
pose: {source: joints, units: so101}
target: action
gripper: {column: action, index: 5, open: high, state_index: 5}
chain:
  - {name: shoulder_pan, xyz: [0.0452, 0, 0.0165], rpy_deg: [180, 0, -180], limits: [-114.6, 114.6]}
  - {name: shoulder_lift, xyz: [-0.0306, 0, -0.1025], rpy_deg: [-90, -90, 0], limits: [-103.1, 97.4]}
  - {name: elbow_flex, xyz: [-0.11257, -0.028, 0], rpy_deg: [0, 0, 90], limits: [-90, 90]}
  - {name: wrist_flex, xyz: [-0.1349, 0.0052, 0], rpy_deg: [0, 0, -90], limits: [-110.5, 101.5]}
  - {name: wrist_roll, xyz: [0, -0.0601, 0], rpy_deg: [90, 0, 180], limits: [-180, 180]}
  - {name: gripper_frame, type: fixed, xyz: [-0.0079, -0.000218121, -0.0981274], rpy_deg: [0, 180, 0]}
morphology: {mobile: 0, holonomic: 0, fingers: 2, control_rate_hz: 30}
