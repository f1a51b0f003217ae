# For slip and other motion of a gel's markers: their optical flow, summed up by random kernels.
encoder: motion
image_size: 128
