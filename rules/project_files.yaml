# What a project needs besides its Python code.

# Packages that an old Paddle release installed with itself, by import name. `distributions` is a regular expression for
# the distributions that provide one, the first being the usual one. `eras` are those whose releases required it, and
# `until` is the last target that still does.
former dependencies:
  six: {distributions: six, eras: 1.x 2.x}
  requests: {distributions: requests, eras: 1.x 2.x}
  decorator: {distributions: decorator, eras: 1.x 2.x, until: '3.0'}
  astor: {distributions: astor, eras: 1.x 2.x, until: '3.0'}
  cv2: {distributions: opencv-python|opencv-contrib-python|opencv, eras: 1.x}
  funcsigs: {distributions: funcsigs, eras: 1.x}
  gast: {distributions: gast, eras: 1.x}
  graphviz: {distributions: graphviz, eras: 1.x}
  matplotlib: {distributions: matplotlib, eras: 1.x}
  nltk: {distributions: nltk, eras: 1.x}
  objgraph: {distributions: objgraph, eras: 1.x}
  prettytable: {distributions: prettytable, eras: 1.x}
  rarfile: {distributions: rarfile, eras: 1.x}
  scipy: {distributions: scipy, eras: 1.x}
  yaml: {distributions: pyyaml, eras: 1.x}

launcher:
  module: paddle.distributed.launch
  # The targets ignore these, or take their value for the script.
  removed options:
    --cluster_node_ips: use --ips
    --node_ip: use --host
    --started_port: use --start_port
    --print_config: delete it
    --use_paddlecloud: delete it
  # Only the compatibility mode of a GPU build accepts these.
  deprecated options:
    --selected_gpus: use --gpus
  removed modules:
    paddle.distributed.launch_ps: use paddle.distributed.launch with --server_num and --trainer_num
