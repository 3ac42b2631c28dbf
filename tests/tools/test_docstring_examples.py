import pytest

from tools.verify.docstring_examples.extraction import build_program, extract_code_blocks


def test_blocks_end_where_their_indentation_does():
    docstring = """
    Examples:
        .. code-block:: python

            if first:
                run()

        Some prose.

        .. code-block:: python
        second()
        .. code-block:: python
        third()
    """
    assert list(extract_code_blocks(docstring)) == ["if first:\n    run()\n", "second()\n", "third()\n"]


def test_missing_imports_are_added_once():
    code = "import numpy as np\nfluid.layers.assign(np.ones(2))\n"
    assert build_program(code) == "import paddle.fluid as fluid\n" + code


@pytest.mark.parametrize("code", ["paddle.dataset.mnist.train()", "serve('127.0.0.1:6170')", "not Python at all", ""])
def test_examples_that_cannot_run_offline_are_skipped(code):
    assert build_program(code) is None


def test_absolute_paths_stay_in_the_directory_of_the_example():
    assert build_program("save('/tmp/model')\n") == "save('root_tmp/model')\n"
