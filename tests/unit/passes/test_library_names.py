import textwrap

import pytest

from paddle_upgrade.core.findings import NOTE, REVIEW

MAIN = "import paddle.fluid as fluid\nimport reader\n\nfluid.layers.relu\n"


@pytest.fixture
def upgrade_reader(upgrade):
    """Upgrades a module that an old program imports and that never mentions Paddle."""
    return lambda source, **options: upgrade({"main.py": MAIN, "reader.py": textwrap.dedent(source)}, **options)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("from PIL import Image\nImage.ANTIALIAS\n", "from PIL import Image\nImage.LANCZOS\n"),
        ("from time import clock, sleep\n", "from time import sleep\nfrom time import process_time as clock\n"),
        ("import cPickle as pickle\n", "import pickle\n"),
        ("import cPickle\n", "import pickle as cPickle\n"),
        ("from cPickle import load\n", "from pickle import load\n"),
        ("from itertools import izip\nizip(a, b)\n", "zip(a, b)\n"),
        ("import os\nreduce(f, a)\n", "import os\nimport functools\nfunctools.reduce(f, a)\n"),
        ("import functools\nreduce(f, a)\n", "import functools\nfunctools.reduce(f, a)\n"),
        ("from scipy import misc\nmisc.comb\n", "from scipy import misc\nimport scipy\nscipy.special.comb\n"),
        ("import json\njson.load(f, encoding='gbk', **kw)\n", "import json\njson.load(f, **kw)\n"),
        ("from json import loads\nloads(s, encoding='gbk')\n", "from json import loads\nloads(s)\n"),
        ("from scipy.misc import imsave\nimsave(p, a)\n", "import paddle_legacy\npaddle_legacy.save_image(p, a)\n"),
        ("import yaml\nyaml.load(f)\n", "import yaml\nyaml.full_load(f)\n"),
        ("isinstance(x, (str, unicode))\n", "isinstance(x, (str, str))\n"),
        ("not d.has_key(k)\n", "not k in d\n"),
        ("d.has_key(k) == a\n", "(k in d) == a\n"),
        ("import six\nif six.PY3:\n    xrange(2)\n", "import six\nif six.PY3:\n    range(2)\n"),
        (
            "try:\n    f(xrange(2))\nexcept Exception:\n    pass\n",
            "try:\n    f(range(2))\nexcept Exception:\n    pass\n",
        ),
        (
            "try:\n    from collections import Sized\nexcept ImportError:\n    Sized = None\n",
            "try:\n    from collections.abc import Sized\nexcept ImportError:\n    Sized = None\n",
        ),
    ],
)
def test_exact_rename_is_rewritten(upgrade_reader, source, expected):
    assert upgrade_reader(source)["reader.py"] == expected


@pytest.mark.parametrize(
    "source",
    [
        "import six\nif six.PY2:\n    import cPickle\n    unicode(x)\n",
        "import six\nif six.PY3:\n    pass\nelif isinstance(x, unicode):\n    pass\n",
        "import six\nx = str(x) if not six.PY2 else unicode(x)\n",
        "import six\nsix.PY2 and isinstance(x, unicode)\n",
        "import sys\nif sys.version_info < (3, 0):\n    reload(sys)\n    sys.setdefaultencoding('utf8')\n",
        "import sys\nif sys.version[0] == '2':\n    reload(sys)\n",
        "import platform\nif platform.python_version().startswith('2'):\n    reload(sys)\n",
        "import sys\nif sys.getdefaultencoding() != 'utf-8':\n    sys.setdefaultencoding('utf-8')\n",
        "def f(x):\n    if is_py3:\n        return x\n    return unicode(x)\n",
        "try:\n    import cPickle as pickle\nexcept:\n    import pickle\n",
        "try:\n    from io import StringIO\nexcept ImportError:\n    from StringIO import StringIO\n",
        "try:\n    text = unicode\nexcept NameError:\n    text = str\n",
        "try:\n    from collections.abc import Sized\nexcept ImportError:\n    from collections import Sized\n",
        "from PIL import Image\nx = Image.ANTIALIAS if hasattr(Image, 'ANTIALIAS') else 1\n",
        "from six.moves import xrange\nxrange(2)\n",
        "from past.builtins import *\nxrange(2)\n",
        "def f(long):\n    return long\n",
        "import os, six\nsix.iteritems(d), os.path.getsize(p)\n",
        "from lxml import etree\netree.tostring(node)\n",
        "class Table:\n    def iteritems(self):\n        pass\nTable().iteritems()\n",
        "import yaml, json\nyaml.load(f, yaml.SafeLoader), json.load(open(p, encoding='gbk'))\n",
        "import numpy as np\nnp.array([(1, 2), (3, 4)]), np.array([np.ones(2), [1, 2]]), np.array([[a, 1]])\n",
        "import numpy as np\nrow = [1]\nrow.append(2)\nnp.array([[1, 2], row])\n",
    ],
)
def test_working_code_is_unchanged(upgrade_reader, source):
    upgraded = upgrade_reader(source)
    assert upgraded["reader.py"] == source
    assert [finding for finding in upgraded.findings if finding.rule.startswith("python.")] == []


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("from scipy.misc import toimage\ntoimage(a)\n", "scipy.misc.toimage was removed"),
        ("import urllib\nurllib.urlopen(p)\n", "urllib.request.urlopen"),
        ("from cStringIO import StringIO\n", "io.BytesIO"),
        ("import numpy as np\nmap(np.asscalar, a)\n", "item method"),
        ("def f(range):\n    return xrange(range)\n", "shadowed"),
    ],
)
def test_other_removal_is_marked(upgrade_reader, source, expected):
    (review,) = upgrade_reader(source).filter_findings(REVIEW)
    assert expected in review.message


def test_python2_file_gets_one_note(upgrade_reader):
    (note,) = upgrade_reader("xrange(2), xrange(3)\n").filter_findings(NOTE)
    assert "written for Python 2" in note.message


def test_project_module_named_like_a_python2_module_is_unchanged(upgrade):
    assert upgrade({"main.py": MAIN, "reader.py": "import commands\n", "commands.py": ""}).filter_findings(REVIEW) == []


def test_current_code_is_unchanged(upgrade):
    source = "import paddle, time\ntime.clock()\n"
    assert upgrade(source).main == source


@pytest.mark.parametrize("statement", ["import paddle.v2 as paddle", "from paddle.v2.dataset import mnist"])
def test_v2_import_is_marked(upgrade, statement):
    (review,) = upgrade(statement + "\n").filter_findings(REVIEW)
    assert review.rule == "paddle.v2"


@pytest.mark.parametrize(
    "code",
    [
        "np.array([(np.ones(3), 0), (np.zeros(3), 1)])",
        "np.array([[1, 2], [3]])",
        "np.array([([a, b], int(c)) for a, b, c in rows])",
        "rows = []\nrows.append((np.ones(3), 0))\nnp.array(rows)",
    ],
)
def test_ragged_rows_get_the_object_dtype(upgrade_reader, code):
    assert upgrade_reader(f"import numpy as np\n{code}\n")["reader.py"].endswith(", dtype=object)\n")


def test_batch_of_a_reader_is_converted_at_run_time(upgrade):
    source = "import numpy as np\nimport paddle\nimport paddle.fluid\n\nbatches = paddle.batch(samples, 2)\n"
    source += "for index, batch in enumerate(batches()):\n    np.array(batch), np.array([x[0] for x in batch])\n"
    assert "paddle_legacy.batch_to_array(batch), np.array([x" in upgrade(source).main
