# Copy this into a folder in which `real` is $DATA/robots and `simulated` is the study's data/.
sources:
  - {embodiment: real/cr5.yaml, data: real/cr5, weight: 0.25, test_episodes: "65:81"}
  - {embodiment: real/g1.yaml, data: real/g1, weight: 0.25, test_episodes: "60:73"}
  - {embodiment: so101, data: real/so101-normalized, weight: 0.3}
  - {embodiment: so101, data: real/so101-bimanual-degrees, set: {arm: right, cameras: none}}
  - {embodiment: simulated/sawyer.yaml, data: simulated/sawyer, weight: 0.08}
  - {embodiment: simulated/kinova3.yaml, data: simulated/kinova3, weight: 0.08}
