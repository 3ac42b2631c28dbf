"""The statement-level edits that passes request."""

import ast

import pytest

from paddle_upgrade.pipeline import file_planner
from paddle_upgrade.plan.planned_nodes import build_expression, build_statements

HEADER = "import paddle\nfrom paddle import fluid\ndef f(a):\n"
NEW_HEADER = "import paddle\ndef f(a):\n"


@pytest.fixture
def edit_body(upgrade, monkeypatch):
    """Upgrades `f`, after `request(plan, statements of f)` has added its edits to those of the rules."""

    def run(body, request):
        plan_removals = file_planner.ImportPlanner.plan_removals

        def plan_with_request(planner):
            plan = planner._plan
            if "fluid" in plan.module.text:
                request(plan, plan.module.tree.body[-1].body)
            plan_removals(planner)

        monkeypatch.setattr(file_planner.ImportPlanner, "plan_removals", plan_with_request)
        return upgrade(HEADER + body).main.removeprefix(NEW_HEADER)

    return run


def test_several_statements_are_inserted_on_both_sides(edit_body):
    def request(plan, body):
        target = body[0].targets[0]
        plan.insert_before(body[0], *build_statements("n = 1\nm = paddle.abs(n)", n=ast.Name("count")))
        plan.insert_after(body[0], *build_statements("if x is not None:\n    x.stop_gradient = True", x=target))

    expected = "    count = 1\n    m = paddle.abs(count)\n    b = a\n    if b is not None:\n"
    assert edit_body("    b = a\n", request) == expected + "        b.stop_gradient = True\n"


def test_moved_statement_keeps_its_edits(edit_body):
    def request(plan, body):
        plan.move_statement(body[2], after=body[0])

    result = edit_body("    b = 1\n    c = 2\n    d = fluid.layers.concat(a)\n", request)
    assert result == "    b = 1\n    d = paddle.concat(a)\n    c = 2\n"


def test_replacement_reuses_an_edited_expression(edit_body):
    def request(plan, body):
        plan.replace_statement(body[0], *build_statements("b = x\nreturn b", x=body[0].value))

    assert edit_body("    return fluid.layers.concat(a)\n", request) == "    b = paddle.concat(a)\n    return b\n"


def test_statements_are_wrapped(edit_body):
    def request(plan, body):
        plan.wrap_statements(body[:2], build_expression("paddle.no_grad()"))

    result = edit_body("    for b in a:\n        c = fluid.layers.concat(b)\n\n    d = 1\n    return d\n", request)
    expected = "    with paddle.no_grad():\n        for b in a:\n            c = paddle.concat(b)\n\n        d = 1\n"
    assert result == expected + "    return d\n"


def test_requested_names_of_one_module_share_an_import(edit_body):
    def request(plan, body):
        for alias in body[0].names[1:]:
            plan.remove_import(alias)
            plan.add_import("new", alias.name, asname=alias.asname, after=body[0])

    result = edit_body("    from old import a, b as c, d\n", request)
    assert result == "    from old import a\n    from new import b as c, d\n"


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        (
            "    for b in a: c = 1; d = 2  # comment\n",
            "    for b in a:  # comment\n        with context:\n            c = 1\n            d = 2\n",
        ),
        (
            "    if a:\n        c = '''\n  text'''\n        d = [1,\n             2]  # comment\n",
            "    if a:\n        with context:\n            c = '''\n  text'''\n"
            "            d = [1,\n                 2]  # comment\n",
        ),
    ],
)
def test_wrapping_preserves_strings_and_comments(edit_body, original, expected):
    assert edit_body(original, lambda plan, body: plan.wrap_statements(body[0].body, ast.Name("context"))) == expected


def test_nested_blocks_include_the_statements_inserted_next_to_them(edit_body):
    def request(plan, body):
        plan.wrap_statements(body, ast.Name("outer"))
        plan.wrap_statements(body[0].body, ast.Name("inner"))
        plan.insert_after(body[0], *build_statements("after_loop()"))
        plan.insert_after(body[0].body[0], *build_statements("after_if()"))

    expected = ["with outer:", "    while a:", "        with inner:", "            if a:", "                a = 1"]
    expected += ["            after_if()", "    after_loop()"]
    result = edit_body("    while a:\n        if a:\n            a = 1\n", request)
    assert result.splitlines() == ["    " + line for line in expected]


def test_moved_statement_keeps_its_comment(edit_body):
    result = edit_body(
        "    b = 1\n    c = 2\n    d = 3  # comment\n", lambda plan, body: plan.move_statement(body[2], after=body[0])
    )
    assert result == "    b = 1\n    d = 3  # comment\n    c = 2\n"
