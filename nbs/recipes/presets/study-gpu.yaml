# The full study, with Qwen3.5. It has not been run.
simulate: 2000
robots: panda,sawyer,kinova3
held_out: jaco7
backbone: qwen3.5
steps: 30000
diverse_steps: 15000
batch_size: 256
max_test_frames: 2000
seeds: 3
rollouts: 30
