# PyYAML 6 requires the Loader argument, whose default had been FullLoader since 5.1.

- old: yaml.load(stream)
  moved: yaml.full_load
  example: yaml.load('[1, !!python/tuple [2]]')
  same_as: '[1, (2,)]'
- old: yaml.load_all(stream)
  moved: yaml.full_load_all
  example: list(yaml.load_all('1'))
  same_as: '[1]'
