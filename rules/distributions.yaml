# What each target means for the distributions that are installed beside it.

targets:
  '2.6':
    pythons: ['3.8', '3.9', '3.10', '3.11', '3.12']
    requirements: [numpy>=1.13, opt_einsum==3.3.0, protobuf>=3.20.2]
  '3.3':
    pythons: ['3.9', '3.10', '3.11', '3.12', '3.13']
    requirements: [numpy>=1.21, opt_einsum==3.3.0, protobuf>=3.20.2, safetensors>=0.6.0]

# The names under which Paddle is published: one for each kind of device.
paddle distributions: 'paddlepaddle(-[a-z0-9]+)?'
