# The entries are in rules/libraries/, in one file for each of these rule ids.
function: rewrite_library_names
order: 120
conditions:
  old: site.old
hints:
  functions: {may_use_library_name: ''}

rules:
  numpy.alias:
    why: np.float, np.trapz and similar names were removed from the numpy that current Paddle releases install.
    example: |
      import numpy as np
      import paddle.fluid as fluid

      def ones(size):
          return fluid.dygraph.to_variable(np.ones(size, np.float))

  python.collections:
    why: Python 3.10, which current Paddle releases run on, has Sequence, Iterable and the like in collections.abc only.
    example: |
      import collections
      import paddle.fluid as fluid

      def joined(parts):
          return fluid.layers.concat(parts) if isinstance(parts, collections.Sequence) else parts

  python.stdlib:
    why: The Python versions that current Paddle releases run on have removed this part of the standard library.
    example: |
      import json
      import paddle.fluid as fluid

      def parse_sample(line):
          return fluid.dygraph.to_variable(json.loads(line, encoding="utf-8"))

  python.py2:
    why: This name exists only in Python 2, and no version test or try statement protects it.
    example: |
      import paddle.fluid as fluid

      def repeat(x, count):
          return fluid.layers.concat([x for _ in xrange(count)])

  pillow.api:
    why: The Pillow that current Paddle releases install has removed this name.
    example: |
      import paddle.fluid as fluid
      from PIL import Image

      def load_image(path):
          return Image.open(path).resize((32, 32), Image.ANTIALIAS)

  scipy.api:
    why: Current scipy releases have removed this name.

  yaml.loader:
    why: PyYAML 6 requires a Loader argument. full_load uses FullLoader, which was the default of PyYAML 5.

  paddle.v2:
    why: The API that preceded fluid has no counterpart in current Paddle, so its imports are marked.
