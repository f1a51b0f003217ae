# A reduced grid for two CPU cores.
episodes: 0,1,5,25
steps: 200
scratch_steps: 1500
batch_size: 64
frames_per_s: 5
samples: 4
max_test_frames: 300
