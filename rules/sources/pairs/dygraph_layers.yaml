- old: fluid.dygraph.Sequential
  moved: paddle.nn.Sequential
  example: filled(fluid.dygraph.Sequential(('in', fluid.dygraph.Linear(3, 2)), ('out', fluid.dygraph.Linear(2, 1))))

- old: fluid.dygraph.LayerList
  new: paddle.nn.LayerList
  example: filled(fluid.dygraph.LayerList([fluid.dygraph.Linear(3, 2)]).append(fluid.dygraph.Linear(2, 1)))
