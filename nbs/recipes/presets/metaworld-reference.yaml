# The preset `reference` of train_vla, with that recipe's expert and the present image. The backbone stays.
training:
  history_s: ""
  first_image: false
  expert: transformer
  expert_width: 128
  head: flow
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
