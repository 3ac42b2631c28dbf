- old: fluid.io.map_readers(func, *readers)
  new: paddle.reader.map_readers
  example: |
    list(fluid.io.map_readers(lambda n: 2 * n, lambda: iter(range(5)))())

- old: fluid.io.compose(*readers, **kwargs)
  new: paddle.reader.compose
  example: |
    list(fluid.io.compose(lambda: iter(range(5)), lambda: iter(range(5)))())

- old: fluid.io.chain(*readers)
  new: paddle.reader.chain
  example: |
    list(fluid.io.chain(lambda: iter(range(5)), lambda: iter(range(5)))())

- old: fluid.contrib.reader.distributed_batch_reader(batch_reader)
  why: Paddle removed fluid.contrib.reader.
  new: helpers.distributed_batch_reader
  example: |
    list(fluid.contrib.reader.distributed_batch_reader(lambda: iter(range(5)))())

- old: fluid.DataFeeder(feed_list, place, program=None)
  why: DataFeeder has no public name, and lost decorate_reader and feed_parallel.
  new: helpers.DataFeeder
  example: |
    # static
    x = fluid.data('x', [None, 2, 2])
    np.array(fluid.DataFeeder([x], fluid.CPUPlace()).feed([(array(4),), ([1, 2, 3, 4],)])['x'])

- old: fluid.io.DataLoader
  why: paddle.io.DataLoader returns lists by default, and does not put a batch of bare arrays in a list.
  variants:
  - when: era >= '2.0'
    new: paddle.io.DataLoader
    unverified: Needs Paddle 2.0 to 2.4, where both names were one class.
  - new: helpers.DataLoader
    example: |
      class Rows(fluid.io.Dataset):
          def __len__(self):
              return 3

          def __getitem__(self, index):
              return np.full(2, index, 'float32')

      list(fluid.io.DataLoader(Rows(), places=fluid.CPUPlace(), batch_size=2))

- old: fluid.io.DataLoader.from_generator(feed_list=None, capacity=None, use_double_buffer=True, iterable=True, return_list=False, use_multiprocess=False, drop_last=True)
  why: paddle.io.DataLoader has no from_generator.
  new: helpers.create_generator_loader
  example: |
    loader = fluid.io.DataLoader.from_generator(capacity=2)
    loader.set_sample_generator(lambda: ((array(2), [i]) for i in range(5)), batch_size=2)
    list(loader())

- old: fluid.io.DataLoader.from_dataset(dataset, places, drop_last=True)
  why: paddle.io.DataLoader has no from_dataset.
  new: helpers.DataLoader.from_dataset
  example: |
    # static
    import tempfile

    x = fluid.data('x', [None, 2])
    with tempfile.NamedTemporaryFile('w') as file:
        file.write('2 1.5 2.5\n2 3.5 4.5\n')
        file.flush()
        dataset = fluid.DatasetFactory().create_dataset()
        dataset.set_use_var([x])
        dataset.set_batch_size(2)
        dataset.set_filelist([file.name])
        batches = [np.array(feed[0]['x']) for feed in fluid.io.DataLoader.from_dataset(dataset, fluid.cpu_places(1))]
    batches

- old: io.DataLoader.from_generator(feed_list=None, capacity=None, use_double_buffer=True, iterable=True, return_list=False, use_multiprocess=False, drop_last=True)
  release: 2.x
  why: Paddle 2.5 removed from_generator from paddle.io.DataLoader.
  new: helpers.create_generator_loader
  example: |
    loader = paddle.io.DataLoader.from_generator(capacity=2)
    loader.set_batch_generator(lambda: iter([[np.ones(2, 'float32')]]))
    list(loader())
  same_as: |
    [[paddle.ones([2])]]

- old: io.DataLoader.from_dataset(dataset, places, drop_last=True)
  release: 2.x
  why: Paddle 2.5 removed from_dataset from paddle.io.DataLoader; the loader itself still exists.
  new: paddle.base.reader.DataLoader.from_dataset
  unverified: Needs a static program of Paddle 2.0 to 2.4.

- old: fluid.io.PyReader(feed_list=None, capacity=None, use_double_buffer=True, iterable=True, return_list=False)
  why: PyReader has no public name.
  new: helpers.PyReader
  example: |
    reader = fluid.io.PyReader(capacity=2)
    reader.decorate_batch_generator(lambda: iter([[array(2, 3)]]), fluid.CPUPlace())
    list(reader())

- old: fluid.io.BatchSampler(dataset=None, indices=None, shuffle=False, batch_size=1, drop_last=False)
  why: paddle.io.BatchSampler takes a sampler where 1.x took and kept a list of indices.
  variants:
  - when: era >= '2.0'
    new: paddle.io.BatchSampler
    unverified: Needs Paddle 2.0 to 2.4, where both names were one class.
  - new: helpers.BatchSampler
    example: |
      sampler = fluid.io.BatchSampler(indices=[4, 2, 0], batch_size=2)
      [len(sampler), list(sampler)]

- old: fluid.io.BatchSampler(dataset=None, sampler=None, shuffle=False, batch_size=1, drop_last=False)
  release: 2.x
  new: paddle.io.BatchSampler
  example: list(fluid.reader.BatchSampler(sampler=paddle.io.SequenceSampler(range(3)), batch_size=2))
  same_as: |
    [[0, 1], [2]]

- old: fluid.io.default_collate_fn(batch)
  why: The current function returns a bare array for samples that are bare arrays.
  new: helpers.default_collate_fn
  example: |
    [fluid.io.default_collate_fn([array(2), array(2)]), fluid.io.default_collate_fn([(array(2), 1)])]

- old: fluid.layers.py_reader(capacity, shapes, dtypes, lod_levels=None, name=None, use_double_buffer=True)
  why: Paddle removed the readers of fluid.layers.
  new: helpers.py_reader
  example: |
    # static
    reader = fluid.layers.py_reader(2, shapes=[[-1, 2]], dtypes=['float32'])
    x = fluid.layers.read_file(reader)
    reader.decorate_paddle_reader(lambda: iter([[(array(2),), (array(2),)]]))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    reader.start()
    batch = exe.run(fetch_list=[x])
    reader.reset()
    batch

- old: fluid.layers.create_py_reader_by_data(capacity, feed_list, name=None, use_double_buffer=True)
  why: Paddle removed the readers of fluid.layers.
  new: helpers.create_py_reader_by_data
  example: |
    # static
    reader = fluid.layers.create_py_reader_by_data(2, [fluid.data('x', [None, 2])])
    x = fluid.layers.read_file(reader)
    reader.decorate_paddle_reader(lambda: iter([[(array(2),), (array(2),)]]))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    reader.start()
    batch = exe.run(fetch_list=[x])
    reader.reset()
    batch

- old: fluid.layers.read_file(reader)
  why: Paddle removed the readers of fluid.layers. paddle.vision.ops.read_file is unrelated.
  new: helpers.read_file
  example: |
    # static
    reader = fluid.layers.py_reader(2, shapes=[[-1, 2]], dtypes=['float32'])
    list(fluid.layers.read_file(reader).shape)

- old: fluid.layers.double_buffer(reader, place=None, name=None)
  why: It only prefetched batches, which use_double_buffer of the reader does.
  new: reader
  drop: [place, name]
  example: |
    # static
    reader = fluid.layers.py_reader(2, shapes=[[-1, 2]], dtypes=['float32'])
    x = fluid.layers.read_file(fluid.layers.double_buffer(reader))
    reader.decorate_paddle_reader(lambda: iter([[(array(2),), (array(2),)]]))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    reader.start()
    batch = exe.run(fetch_list=[x])
    reader.reset()
    batch

- old: fluid.layers.load
  review: fluid.layers.load was removed, and failed in 1.8 too; read the variable with paddle.static.load_vars.

- old: fluid.layers.io.Send
  review: Paddle removed the gRPC operators; train through paddle.distributed.fleet.

- old: fluid.layers.io.Recv
  review: Paddle removed the gRPC operators; train through paddle.distributed.fleet.

- old: fluid.layers.io.ListenAndServ
  review: Paddle removed the gRPC operators; train through paddle.distributed.fleet.

- old: fluid.layers.io.BlockGuardServ
  review: Paddle removed the gRPC operators; train through paddle.distributed.fleet.

- old: fluid.DatasetFactory()
  why: The datasets of paddle.distributed take their settings through init() and lack most set_* methods.
  new: helpers.DatasetFactory
  example: |
    # static
    import tempfile

    x = fluid.data('x', [None, 2])
    with tempfile.NamedTemporaryFile('w') as file:
        file.write('2 1.5 2.5\n2 3.5 4.5\n')
        file.flush()
        dataset = fluid.DatasetFactory().create_dataset('QueueDataset')
        dataset.set_use_var([x])
        dataset.set_batch_size(2)
        dataset.set_filelist([file.name])
        batches = [np.array(feed[0]['x']) for feed in fluid.io.DataLoader.from_dataset(dataset, fluid.cpu_places(1))]
    batches

- old: dataset.sentiment
  review: Paddle removed this dataset; read the movie_reviews corpus with NLTK, or use paddle.text.Imdb.

- old: dataset.mq2007
  review: Paddle removed this dataset; download LETOR MQ2007 and write a reader for it.

- old: fluid.AsyncExecutor
  release: '1.4'
  review: AsyncExecutor was removed; read the files with paddle.distributed.QueueDataset and call Executor.train_from_dataset.

- old: fluid.layers.open_files
  release: '1.5'
  review: RecordIO readers were removed; write a generator over the source data and feed it through paddle.io.DataLoader.

- old: fluid.recordio_writer
  release: '1.5'
  review: RecordIO files were removed; write a generator over the source data and feed it through paddle.io.DataLoader.

- old: fluid.layers.ParallelDo
  release: '1.2'
  review: ParallelDo was removed; build the network once, and start one process for each device with paddle.distributed.launch.
