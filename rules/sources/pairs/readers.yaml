- old: fluid.io.batch
  new: paddle.batch
  example: |
    list(fluid.io.batch(lambda: iter(range(5)), 2, drop_last=True)())

- old: fluid.io.cache
  new: paddle.reader.cache
  example: |
    list(fluid.io.cache(lambda: iter(range(5)))())

- old: fluid.io.buffered
  new: paddle.reader.buffered
  example: |
    list(fluid.io.buffered(lambda: iter(range(5)), 2)())

- old: fluid.io.shuffle
  new: paddle.reader.shuffle
  example: |
    sorted(fluid.io.shuffle(lambda: iter(range(5)), buf_size=3)())

- old: fluid.io.firstn
  new: paddle.reader.firstn
  example: |
    list(fluid.io.firstn(lambda: iter(range(5)), 3)())

- old: fluid.io.xmap_readers
  new: paddle.reader.xmap_readers
  example: |
    list(fluid.io.xmap_readers(lambda n: n + 1, lambda: iter(range(5)), 2, 4, order=True)())

- old: fluid.io.multiprocess_reader
  new: paddle.reader.multiprocess_reader
  example: |
    list(fluid.io.multiprocess_reader([lambda: iter([[1], [2]])], use_pipe=False)())

- old: fluid.io.ComposeNotAligned
  moved: paddle.reader.ComposeNotAligned
  example: issubclass(fluid.io.ComposeNotAligned, ValueError)

- old: fluid.io.Dataset
  moved: paddle.io.Dataset
  example: |
    class Rows(fluid.io.Dataset):
        def __len__(self):
            return 3

        def __getitem__(self, index):
            return np.full(2, index, 'float32')

    Rows()[1]

- old: fluid.reader
  moved: paddle.base.reader
  example: fluid.reader.keep_data_loader_order()

- old: fluid.core.EOFException
  moved: paddle.base.core.EOFException
  example: issubclass(fluid.core.EOFException, Exception)

- old: fluid.dataset
  moved: paddle.base.dataset
  example: isinstance(fluid.DatasetFactory().create_dataset('InMemoryDataset'), fluid.dataset.InMemoryDataset)

- old: fluid.DataFeedDesc
  moved: paddle.base.DataFeedDesc
  example: |
    import tempfile

    with tempfile.NamedTemporaryFile('w') as file:
        file.write('name: "MultiSlotDataFeed" batch_size: 2')
        file.flush()
        description = fluid.DataFeedDesc(file.name)
    description.set_batch_size(8)
    description.proto_desc.batch_size

- old: fluid.incubate.data_generator.MultiSlotDataGenerator
  moved: paddle.distributed.fleet.MultiSlotDataGenerator
  example: |
    import contextlib
    import io
    import paddle.fluid.incubate.data_generator as data_generator

    class Slots(data_generator.MultiSlotDataGenerator):
        def generate_sample(self, line):
            return lambda: iter([[('words', [3, 4])]])

    with contextlib.redirect_stdout(io.StringIO()) as printed:
        Slots().run_from_memory()
    printed.getvalue()

- old: fluid.incubate.data_generator.MultiSlotStringDataGenerator
  moved: paddle.distributed.fleet.MultiSlotStringDataGenerator
  example: |
    import contextlib
    import io
    import paddle.fluid.incubate.data_generator as data_generator

    class Slots(data_generator.MultiSlotStringDataGenerator):
        def generate_sample(self, line):
            return lambda: iter([[('words', ['3', '4'])]])

    with contextlib.redirect_stdout(io.StringIO()) as printed:
        Slots().run_from_memory()
    printed.getvalue()

- old: fluid.incubate.data_generator.DataGenerator
  moved: paddle.distributed.fleet.data_generator.DataGenerator
  example: |
    from paddle.fluid.incubate.data_generator import DataGenerator

    DataGenerator().batch_size_
