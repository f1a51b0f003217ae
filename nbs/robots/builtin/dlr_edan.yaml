# DLR's EDAN, an arm on a wheelchair. Layout not checked against real rows.
# It has no chain, as we have no joint placements for it.
key: dlr_edan
id: 5
weight: 0.05
pose: {source: state, rotation: euler, euler_order: zxy}
target: next_state
gripper: {column: observation.state, index: 6, open: low}
morphology: {dof: 8, prismatic_joints: 0, mobile: 1, holonomic: 0, control_rate_hz: 5}
