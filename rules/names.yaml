# The names that the rule tables are written against.

package: paddle
removed: paddle.fluid
# Where the insides of the removed package went. People rename to it by hand, though it lacks most of the API.
successor: paddle.base
helpers: paddle_legacy

legacy release: 1.8.5
# Every release that a rule may name.
release series: [
  '1.0', '1.1', '1.2', '1.3', '1.4', '1.5', '1.6', '1.7', '1.8', '2.0', '2.1', '2.2', '2.3', '2.4', '2.5', '2.6', '3.0',
  '3.1', '3.2', '3.3']
# The eras, oldest first. The first is that of the legacy release. --era also accepts each release of the second.
eras: [1.x, 2.x]
# Each target and the release of its snapshot, in any order. The newest is the default.
target releases: {'2.6': 2.6.2, '3.0': 3.0.0, '3.1': 3.1.1, '3.2': 3.2.2, '3.3': 3.3.1}

template roots: {paddle: paddle, F: paddle.nn.functional, np: numpy, helpers: paddle_legacy}
customary aliases: {paddle.nn.functional: F, numpy: np}

# Turning on static mode can rebind these modules' members, so they are never imported by name.
rebound at run time: [paddle.static, paddle.base]

# The snapshots come from CPU builds, and miss what these compiled or generated modules hold for other devices.
varying by build: [paddle.fluid.core, paddle.fluid.libpaddle, paddle.fluid.proto]
