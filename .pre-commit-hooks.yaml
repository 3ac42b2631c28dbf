# Serial, because one process must see all the files that share a paddle_legacy.py; it uses every core itself.
- id: paddle-upgrade
  name: paddle-upgrade
  description: Upgrades PaddlePaddle 1.x and paddle.fluid code in place.
  entry: paddle-upgrade
  language: python
  language_version: python3.15
  types_or: [python, jupyter]
  require_serial: true
  minimum_pre_commit_version: 2.9.2
- id: paddle-upgrade-check
  name: paddle-upgrade --check
  description: Fails on paddle.fluid, on any other pending rewrite and on unresolved review markers.
  entry: paddle-upgrade --check
  language: python
  language_version: python3.15
  types_or: [python, jupyter]
  require_serial: true
  minimum_pre_commit_version: 2.9.2
