# What the standard library removed between Python 3.8 and 3.12.

- old: base64.encodestring
  moved: base64.encodebytes
- old: base64.decodestring
  moved: base64.decodebytes
- old: configparser.SafeConfigParser
  moved: configparser.ConfigParser

# On Linux and macOS, time.clock measured processor time.
- old: time.clock
  moved: time.process_time
  example: time.clock() > 0
- old: json.load(*args, encoding)
  without: encoding
  example: json.load(io.StringIO('[1.5]'), encoding='utf-8', parse_float=str)
- old: json.loads(*args, encoding)
  without: encoding
  example: json.loads('[1]', encoding='utf-8')
- old: threading.Thread.isAlive(self)
  method: true
  new: self.is_alive()
  example: threading.Thread().isAlive()
- old: xml.etree.ElementTree.Element.getchildren(self)
  method: true
  new: list(self)
  example: len(ElementTree.fromstring('<a><b/></a>').getchildren())
- old: xml.etree.ElementTree.Element.getiterator(self, tag=None)
  method: true
  new: list(self.iter(tag=tag))
  example: len(ElementTree.fromstring('<a><b/></a>').getiterator('b'))
- old: configparser.ConfigParser.readfp(self, fp, filename=None)
  method: true
  new: self.read_file(fp)
  review: ConfigParser.readfp was removed in Python 3.12; use read_file.
  example: configparser.ConfigParser().readfp(io.StringIO('[a]'))
- old: unittest.TestCase.assertEquals(self, first, second, msg=None)
  method: true
  new: self.assertEqual(first, second, msg=msg)
  example: unittest.TestCase().assertEquals(1, 1)

- old: inspect.getargspec
  review: inspect.getargspec was removed in Python 3.11; use inspect.getfullargspec, which has 7 fields and calls keywords varkw.
- old: fractions.gcd
  review: fractions.gcd was removed in Python 3.9; use math.gcd, whose result is never negative.
- old: cgi.escape
  review: cgi.escape was removed in Python 3.8; use html.escape with quote=False.
- old: platform.linux_distribution
  review: platform.linux_distribution was removed in Python 3.8; use platform.freedesktop_os_release.
- old: platform.dist
  review: platform.dist was removed in Python 3.8; use platform.freedesktop_os_release.
- old: asyncio.coroutine
  review: asyncio.coroutine was removed in Python 3.11; use async def.
- old: ssl.wrap_socket
  review: ssl.wrap_socket was removed in Python 3.12; use the wrap_socket method of an ssl.SSLContext.
- old: imp
  review: The imp module was removed in Python 3.12; use importlib.reload, or importlib.util to load a file.
