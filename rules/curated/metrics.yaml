# The classes of paddle.metric take other arguments in update(), and are read with accumulate().

- old: fluid.metrics
  why: A class that is chosen by name at run time must keep its 1.x name and methods.
  members: [MetricBase, CompositeMetric, Precision, Recall, Accuracy, ChunkEvaluator, EditDistance, DetectionMAP, Auc]

- old: fluid.metrics.MetricBase(name)
  why: paddle.metric.Metric asks for other methods, and has no reset() of its own.
  new: helpers.MetricBase
  example: |
    class Total(fluid.metrics.MetricBase):
        def __init__(self):
            super().__init__('total')
            self.count, self.sums = 3, array(2)

    metric = Total()
    metric.reset()
    metric.count, metric.sums, str(metric)

- old: fluid.metrics.CompositeMetric(name=None)
  why: Paddle has no such class now.
  new: helpers.CompositeMetric
  example: |
    metric = fluid.metrics.CompositeMetric()
    metric.add_metric(fluid.metrics.Precision())
    metric.add_metric(fluid.metrics.Recall())
    metric.update(np.array([[0.9], [0.7], [0.2], [0.1]]), np.array([[1], [0], [1], [1]]))
    metric.eval()

- old: fluid.metrics.Precision(name=None)
  why: paddle.metric.Precision has no eval(), and rounds 0.5 up.
  new: helpers.Precision
  example: |
    metric = fluid.metrics.Precision()
    metric.update(preds=np.array([[0.9], [0.7], [0.5], [0.6]]), labels=np.array([[1], [0], [1], [1]]))
    metric.eval()

- old: fluid.metrics.Recall(name=None)
  why: paddle.metric.Recall has no eval().
  new: helpers.Recall
  example: |
    metric = fluid.metrics.Recall()
    metric.update(preds=np.array([[0.9], [0.7], [0.5], [0.6]]), labels=np.array([[1], [0], [1], [1]]))
    metric.eval()

- old: fluid.metrics.Accuracy(name=None)
  why: It averaged the accuracies of batches; paddle.metric.Accuracy counts correct predictions.
  new: helpers.Accuracy
  example: |
    metric = fluid.metrics.Accuracy()
    metric.update(value=np.array([0.5], 'float32'), weight=10)
    metric.update(0.9, 30)
    metric.eval()

- old: fluid.metrics.ChunkEvaluator(name=None)
  why: Paddle has no such class now.
  new: helpers.ChunkEvaluator
  example: |
    metric = fluid.metrics.ChunkEvaluator()
    empty = metric.eval()
    metric.update(np.array([10]), np.array([9]), np.array([8]))
    metric.update(3, 4, 1)
    empty, metric.eval()

- old: fluid.metrics.EditDistance(name)
  why: Paddle has no such class now.
  new: helpers.EditDistance
  example: |
    metric = fluid.metrics.EditDistance('distance')
    metric.update(np.array([[0.0], [2.0], [1.0]], 'float32'), 3)
    metric.update(np.array([[0.0]], 'float32'), np.array([1]))
    metric.eval()

- old: fluid.metrics.Auc(name, curve='ROC', num_thresholds=4095)
  why: paddle.metric.Auc has no eval(), and its reset() clears the counts.
  new: helpers.Auc
  example: |
    metric, scores = fluid.metrics.Auc('auc', num_thresholds=10), np.abs(array(20, 1)) / 2
    metric.update(np.hstack([1 - scores, scores]), np.arange(20).reshape(20, 1) % 2)
    before = metric.eval()
    metric.reset()
    before, metric.eval()

- old: fluid.average.WeightedAverage()
  why: Paddle has no such class now.
  new: helpers.WeightedAverage
  example: |
    average = fluid.average.WeightedAverage()
    average.add(value=2.0, weight=1)
    average.add(array(1), 3)
    average.eval()

- old: fluid.layers.auc(input, label, curve='ROC', num_thresholds=4095, topk=1, slide_steps=1)
  why: The two areas had shape [1] and are now 0-D.
  new: helpers.auc
  example: fluid.layers.auc(fluid.layers.softmax(fed(12, 2)), fed_ints(12, 1, high=2), num_thresholds=7)[:2]

- old: fluid.evaluator.Evaluator(name, **kwargs)
  why: Paddle has no such class now.
  new: helpers.Evaluator
  example: |
    # static
    evaluator = fluid.evaluator.Evaluator('score')
    evaluator._create_state('total', 'float32', [2]).name, len(evaluator.states)

- old: fluid.evaluator.ChunkEvaluator(input, label, chunk_scheme, num_chunk_types, excluded_chunk_types=None)
  why: Paddle has no such class now.
  new: helpers.GraphChunkEvaluator
  example: |
    # static
    tags, truth = (fluid.data(name, [None, 1], 'int64', lod_level=1) for name in ('tags', 'truth'))
    evaluator = fluid.evaluator.ChunkEvaluator(tags, truth, 'IOB', 1)
    exe = fluid.Executor(fluid.CPUPlace())
    evaluator.reset(exe)
    for guess in ([[0, 1, 2], [0, 0]], [[2, 0, 2], [0, 2]]):
        values = dict(tags=guess, truth=[[0, 1, 2], [0, 2]])
        exe.run(feed={name: fluid.create_lod_tensor(value, [[3, 2]], fluid.CPUPlace()) for name, value in values.items()})
    evaluator.eval(exe), [state.name for state in evaluator.states]

- old: fluid.evaluator.EditDistance(input, label, ignored_tokens=None, **kwargs)
  why: Paddle has no such class now.
  new: helpers.GraphEditDistance
  example: |
    # static
    letters, truth = (fluid.data(name, [None, 1], 'int64', lod_level=1) for name in ('letters', 'truth'))
    evaluator = fluid.evaluator.EditDistance(letters, truth, ignored_tokens=[9])
    exe = fluid.Executor(fluid.CPUPlace())
    evaluator.reset(exe)
    for guess in ([[0, 1, 2], [9, 0]], [[2, 0, 2], [0, 2]]):
        values = dict(letters=guess, truth=[[0, 1, 2], [0, 2]])
        feed = {name: fluid.create_lod_tensor(value, [[3, 2]], fluid.CPUPlace()) for name, value in values.items()}
        batch = exe.run(feed=feed, fetch_list=evaluator.metrics)
    batch, evaluator.eval(exe), [state.name for state in evaluator.states]
