# UFACTORY xArm7. Layouts differ by dataset; this is the Tokyo set's, not checked against real rows: its angles
# turn about fixed x, y and z whatever their labels say, and its gripper is only commanded (1 = closed).
# Joint placements: figures published by UFACTORY.
key: xarm
id: 4
weight: 0.09
pose: {source: state, rotation: euler, euler_order: xyz}
target: next_state
gripper: {column: action, index: 6, open: low}
chain:
  - {name: joint1, xyz: [0, 0, 0.267], limits: [-360, 360]}
  - {name: joint2, rpy_deg: [-90, 0, 0], limits: [-118, 120]}
  - {name: joint3, xyz: [0, -0.293, 0], rpy_deg: [90, 0, 0], limits: [-360, 360]}
  - {name: joint4, xyz: [0.0525, 0, 0], rpy_deg: [90, 0, 0], limits: [-11, 225]}
  - {name: joint5, xyz: [0.0775, -0.3425, 0], rpy_deg: [90, 0, 0], limits: [-360, 360]}
  - {name: joint6, rpy_deg: [90, 0, 0], limits: [-97, 180]}
  - {name: joint7, xyz: [0.076, 0.097, 0], rpy_deg: [-90, 0, 0], limits: [-360, 360]}
morphology:
  {mobile: 0, holonomic: 0, payload_kg: 3.5, arm_mass_kg: 13.7, max_speed_m_s: 1, repeatability_mm: 0.1,
   control_rate_hz: 10}
