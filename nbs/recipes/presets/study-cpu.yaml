# robosuite's bodies on two CPU cores.
simulate: 240
robots: panda,sawyer,kinova3
held_out: jaco7
backbone: changes
expert_width: 256
training: {expert: mlp, head: regression, loss: absolute, token_mlp: false}
steps: 3000
diverse_steps: 1500
batch_size: 128
learning_rate: 0.002
frames_per_s: 5
samples: 1
max_test_frames: 200
seeds: 3
rollouts: 6
