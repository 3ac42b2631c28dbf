import pytest

from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import add_package_prefix


def upgrade_body(upgrade, body, target="3.3"):
    return upgrade(f"import paddle\n\npaddle.seed(0)\n{body}\n", target=target).main


def test_a_test_for_paddle_2_keeps_its_branch_on_3(upgrade):
    assert "version_2x.full_version[0] == '2'" in upgrade_body(upgrade, "new = paddle.__version__[0] == '2'")


@pytest.mark.parametrize(
    ("body", "target"),
    [
        ("new = paddle.__version__[0] == '2'", "2.6"),
        ("new = paddle.__version__ >= '2.1'", "3.3"),
        ("new = paddle.__version__ == '2.4.0'", "3.3"),
        ("new = paddle.__version__.startswith(('2.', '3.'))", "3.3"),
        ("old = paddle.version.major == '2'\nnew = int(paddle.version.major) == 3", "3.3"),
    ],
)
def test_other_tests_of_the_version_stay(upgrade, body, target):
    assert upgrade_body(upgrade, body, target).endswith(f"paddle.seed(0)\n{body}\n")


SUBCLASS = """class Wide(paddle.nn.Conv2D):
    def __init__(self, size):
        super().__init__(size, size, 3, 1, 1, 1, 1, {})
"""


def test_a_subclass_passes_moved_parameters_by_keyword(upgrade):
    assert SUBCLASS.format("padding_mode=mode") in upgrade_body(upgrade, SUBCLASS.format("mode"))


@pytest.mark.parametrize(
    "body",
    [
        SUBCLASS.format("padding_mode='reflect'"),
        "paddle.nn.Conv2D(2, 2, 3, bias=False)",
        "paddle.nn.Conv2d(2, 2, 3)",
        "paddle.nn.Dropout(0.5, True)",
        "paddle.nn.Embedding(4, 3, None, 1.5, _freeze=True)",
        "paddle.nn.functional.avg_pool2d(x, 2, 2, 1, False, False)",
        "paddle.nn.functional.max_pool2d(x, 2, 2, 0, True)",
        "paddle.compat.sort(paddle.uniform([2]))",
        "paddle.compat.sort(paddle.vsplit(x, [1, 2]))",
    ],
)
def test_code_for_paddle_3_stays(upgrade, body):
    assert upgrade_body(upgrade, body).endswith(f"paddle.seed(0)\n{body}\n")


def test_every_alias_leads_to_a_rule():
    def is_covered(name):
        return rule_index.match_rules(add_package_prefix(name)) or any(
            other.startswith(add_package_prefix(name) + ".") for other in rule_index.build_index()
        )

    assert [alias for alias, original in rule_index.load_aliases().items() if not is_covered(original)] == []
