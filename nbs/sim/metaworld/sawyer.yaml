# Meta-World's simulated Sawyer, whose hand does not turn. The state is the hand's position and opening; an action is
# the position that its controller was told to reach, and the opening that it was told to push towards.
key: metaworld
robot_types: [metaworld]
pose: {source: state, rotation: none}
target: action
action: {meaning: absolute}
gripper: {column: action, index: 3, open: high, state_column: observation.state, state_index: 3}
morphology: {mobile: 0, holonomic: 0, fingers: 2, gripper_stroke_m: 0.1, control_rate_hz: 20}
