# Names of Python 2, in files that also parse as Python 3.

- old: builtins.xrange
  new: range
- old: builtins.unichr
  new: chr
- old: builtins.raw_input
  new: input
- old: builtins.long
  new: int
- old: builtins.basestring
  new: str
- old: builtins.StandardError
  new: Exception
- old: builtins.reduce
  moved: functools.reduce
- old: builtins.reload
  moved: importlib.reload
- old: builtins.intern
  moved: sys.intern
- old: builtins.unicode
  new: str
- old: builtins.execfile
  review: execfile exists only in Python 2; use runpy.run_path, or exec on the text of the file.
- old: builtins.cmp
  review: cmp exists only in Python 2; use (a > b) - (a < b), or sort with key=.

- old: cPickle
  moved: pickle
- old: Queue
  moved: queue
- old: ConfigParser
  moved: configparser
- old: SocketServer
  moved: socketserver
- old: __builtin__
  moved: builtins
- old: copy_reg
  moved: copyreg
- old: httplib
  moved: http.client
- old: itertools.izip_longest
  moved: itertools.zip_longest
- old: itertools.ifilterfalse
  moved: itertools.filterfalse
- old: sys.maxint
  moved: sys.maxsize
- old: os.getcwdu
  moved: os.getcwd
- old: string.letters
  moved: string.ascii_letters
- old: string.lowercase
  moved: string.ascii_lowercase
- old: string.uppercase
  moved: string.ascii_uppercase
- old: itertools.izip
  new: zip
- old: itertools.imap
  new: map
- old: itertools.ifilter
  new: filter

- old: builtins.dict.iteritems(self)
  method: true
  new: self.items()
  example: 'list({1: 2}.iteritems())'
  same_as: '[(1, 2)]'
- old: builtins.dict.iterkeys(self)
  method: true
  new: self.keys()
  example: 'list({1: 2}.iterkeys())'
  same_as: '[1]'
- old: builtins.dict.itervalues(self)
  method: true
  new: self.values()
  example: 'list({1: 2}.itervalues())'
  same_as: '[2]'
- old: builtins.dict.has_key(self, key)
  method: true
  new: key in self
  review: dict.has_key exists only in Python 2; use the in operator.
  example: '{1: 2}.has_key(1)'
  same_as: 'True'

- old: sys.setdefaultencoding
  review: sys.setdefaultencoding exists only in Python 2; delete the call, and pass encoding= to open.
- old: StringIO
  review: The StringIO module exists only in Python 2; use io.BytesIO for binary data and io.StringIO for text.
- old: cStringIO
  review: The cStringIO module exists only in Python 2; use io.BytesIO for binary data and io.StringIO for text.
- old: urllib2
  review: The urllib2 module exists only in Python 2; use urllib.request and urllib.error, whose responses hold bytes.
- old: urlparse
  review: The urlparse module exists only in Python 2; use urllib.parse.
- old: commands
  review: The commands module exists only in Python 2; use subprocess.getstatusoutput, which returns the exit code unshifted.
- old: urllib.urlopen
  review: urllib.urlopen exists only in Python 2; import urllib.request and use urllib.request.urlopen.
- old: urllib.urlretrieve
  review: urllib.urlretrieve exists only in Python 2; import urllib.request and use urllib.request.urlretrieve.
- old: urllib.urlencode
  review: urllib.urlencode exists only in Python 2; import urllib.parse and use urllib.parse.urlencode.
- old: urllib.quote
  review: urllib.quote exists only in Python 2; import urllib.parse and use urllib.parse.quote.
- old: urllib.unquote
  review: urllib.unquote exists only in Python 2; import urllib.parse and use urllib.parse.unquote.
