function: scope_library_graphs
order: 990
applies: (site.old or site.retargeted) and (era == '1.x' or target >= '3.0')
conditions:
  starts_in_static_mode: era == '1.x'

tables:
  # In addition to the table `uses`.
  graph usage:
    scope: paddle_legacy.static_graph paddle_legacy.static_graph_2x paddle_legacy.static_graph_generator
    static: >
      paddle_legacy.static_graph paddle_legacy.static_graph_2x paddle_legacy.static_graph_generator
      fluid.io.save_inference_model fluid.io.load_inference_model fluid.io.save_persistables fluid.io.load_persistables
      fluid.io.save_params fluid.io.load_params fluid.io.save_vars fluid.io.load_vars
      paddle.static.save_inference_model paddle.static.load_inference_model
    programs: >
      fluid.Program fluid.default_main_program fluid.default_startup_program fluid.optimizer.* fluid.io.save*
      fluid.io.load* fluid.io.set_program_state fluid.backward.* fluid.evaluator.* fluid.DataFeeder
      fluid.io.DataLoader* fluid.reader.DataLoader* fluid.io.PyReader fluid.clip.set_gradient_clip fluid.BuildStrategy*
      paddle.static.Program paddle.static.default_main_program paddle.static.default_startup_program
      paddle.static.save* paddle.static.load* paddle.static.set_program_state
    switch: fluid.disable_dygraph fluid.disable_imperative
    mode: fluid.in_dygraph_mode paddle.in_dynamic_mode fluid.disable_dygraph fluid.disable_imperative
  graph usage words:
    executor methods: run train_from_dataset infer_from_dataset
    executor keywords: feed fetch_list program
    executor names: exe executor
    program methods: minimize apply_gradients with_data_parallel global_block current_block list_vars
    script functions: main
    script variables: args

rules:
  mode.library:
    why: >-
      Paddle 1.x started in static mode, so a library could build graphs whenever it was called. Its public functions
      now enter static mode for the duration of each call, and restore the mode and the IR of their caller.
    example: |
      import paddle.fluid as fluid

      def initialize_parameters():
          executor = fluid.Executor(fluid.CPUPlace())
          executor.run(fluid.default_startup_program())
