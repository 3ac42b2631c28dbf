# The environments that --verify builds, by era and by target: a Python for which the release has wheels, and what to
# install. Old releases do not declare all of their constraints.

environments:
  1.x: {python: '3.7', requirements: [paddlepaddle==1.8.5, protobuf<3.21, setuptools]}
  2.x: {python: '3.7', requirements: [paddlepaddle==2.4.2, setuptools]}
  '2.6': {python: '3.12', requirements: [paddlepaddle==2.6.2, numpy<2, setuptools, six]}
  '3.0': {python: '3.12', requirements: [paddlepaddle==3.0.0, setuptools, six]}
  '3.1': {python: '3.12', requirements: [paddlepaddle==3.1.1, setuptools, six]}
  '3.2': {python: '3.12', requirements: [paddlepaddle==3.2.2, setuptools, six]}
  '3.3': {python: '3.12', requirements: [paddlepaddle==3.3.1, setuptools, six]}

# A project's own requirement of one of these is replaced with the above.
distributions: [paddlepaddle, paddlepaddle-gpu]
