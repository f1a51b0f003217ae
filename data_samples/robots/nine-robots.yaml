# Simulated.
sources:
  - {embodiment: so101, data: so101, set: {}}
  - {embodiment: bridge, data: bridge, set: {}}
  - {embodiment: rt1, data: rt1, set: {}}
  - {embodiment: ur5, data: ur5, set: {}}
  - {embodiment: xarm, data: xarm, set: {action: {meaning: delta}}}
  - {embodiment: dlr_edan, data: dlr_edan, set: {action: {meaning: delta}}}
  - {embodiment: tidybot, data: tidybot, set: {action: {meaning: absolute}}}
  - {embodiment: hello_stretch, data: hello_stretch, set: {action: {meaning: delta}}}
  - {embodiment: jaco, data: jaco, set: {action: {meaning: velocity}, gripper: {column: action, index: 6, open: high}}}
