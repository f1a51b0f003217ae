# The full grid. It has not been run.
episodes: 0,1,2,5,10,25
steps: 1000
scratch_steps: 3000
batch_size: 128
frames_per_s: 10
max_test_frames: 2000
