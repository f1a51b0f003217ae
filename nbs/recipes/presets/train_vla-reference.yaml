# The specification's own method, with nothing added: one frame, velocity, uniform flow time and squared error.
history_s: ""
expert: transformer
loss: squared
pointer: false
token_priors: false
token_mlp: false
input_noise: false
prediction: velocity
flow_time: uniform
drift_weight: 0
end_flag: false
steps_per_token: 1
flow_steps: 10
