# What conditions may ask, in the words that --explain and the reference use: first if it holds, then if it does not.
# paddle_upgrade/plan/call_site.py implements each site predicate.

# site.NAME, about the file.
file:
  static: [the program runs only in static mode, the program may run in dynamic mode]
  dynamic: [the program runs only in dynamic mode, the program may run in static mode]
  old: [the file is legacy code that no earlier run has upgraded, the file is current or already upgraded]
  retargeted: [an earlier run upgraded the file for another target, no earlier run upgraded the file for another target]
  has_legacy_names: [the file uses a name that the target lacks, the target has every name that the file uses]
  forward_synchronized:
  - each step calls scale_loss() and apply_collective_grads(), and a wrapped layer runs only through its DataParallel
  - a step may bypass the forward of DataParallel, scale_loss() or apply_collective_grads()
  fits_oldest_target: [the project uses no API that only Paddle 3 has, the project uses an API that only Paddle 3 has]
  predates_later_targets: [the code is known to predate Paddle 3, the code may be written for Paddle 3]

# site.NAME, about one reference. The condition of a pass cannot use these.
reference:
  traced: [the type of the receiver is known, the type of the receiver is unknown]
  discarded: [the result is discarded, the result is used]
  with_item: [it is an item of a with statement without a target, it is not an item of a with statement without a target]
  memory_written:
  - the result or its argument may be overwritten while the result is in use
  - neither the result nor its argument is overwritten while the result is in use
  in_layer: [it is in a method of a layer, it is not in a method of a layer]
  first_item_only: [only the first item of the result is used, more than the first item of the result may be used]
  only_called:
  - the object is stored on self, and runs only where its class calls that attribute
  - the object may run elsewhere than in the class that stores it
  decorator: [it is used as a decorator, it is not used as a decorator]
  scalar_safe:
  - 'no use of the result distinguishes shape [1] from 0-D'
  - 'a use of the result may distinguish shape [1] from 0-D'
  shown: [the value is only printed or logged, the value is used for more than a message]

# NAME(argument), where {} is the argument.
tests:
  given: ['{} is passed', '{} is omitted']
  literal: ['{} is a literal', '{} is not a literal']
  written: ['{} may be modified in place', '{} is never modified in place']
  temporary: ['{} is a new tensor that nothing else reads', '{} may be read elsewhere']
  variable: ['{} is a variable', '{} is not a variable']
  tests_only_major:
  - 'the file tests the version for major release {} and for no later one'
  - 'the file has no version test for major release {} alone'

# NAME(argument), compared with a value.
properties:
  kind: the type of {}
  dtype: the dtype family of {}
  state_of: the type of the object whose state_dict() is {}
  min_rank: the minimum rank of {}

# The results of kind() besides the categories under `kinds` and the values of `method results`, and those of dtype().
# layer_helper is never inferred, so its method rules match only receivers of unknown type.
values:
  kind: [unknown, none, bool, int, float, str, list, dict, function, object, layer_helper]
  dtype: [unknown, bool, int, float]

# uses(FEATURE): the program uses {}. A label under `uses` or `mentions` is valid without an entry here.
features:
  affine grid: affine_grid()
  complex: complex tensors
  default ignore index: the number -100
  dropout: fluid.layers.dropout
  dropout rate: the attribute _dropout_prob
  eval: eval()
  filter count: the attribute _num_filters
  filter size: the attribute _filter_size
  int32: int32 values
  lod: LoD sequences
  mode test: in_dygraph_mode()
  model file name: the name of a .pdmodel file
  no grad: no_grad
  numpy seed: numpy.random.seed()
  plain decoder: Decoder or BasicDecoder
  regularization: the attribute regularization
  removed flag: a flag that Paddle has removed
  sparse: is_sparse
  tracer mode: the eval_mode() of the tracer
  trainable: the attribute trainable

# KEY in TABLE, for the tables of rules/tables.yaml.
tables:
  ACT: a literal (None, or an activation that Paddle still has)
