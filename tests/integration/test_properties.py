"""Seeded random programs, and the fixtures as people save them."""

import ast
import contextlib
import random
import re
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.files import REPOSITORY, read_tree, write_tree

from paddle_upgrade.core import findings
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.pipeline import runner
from paddle_upgrade.plan.argument_binding import accepts_shape, get_unbound_arguments
from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE
from paddle_upgrade.rule_loader.signature import parse_signature
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.syntax.scopes import ScopeIndex
from paddle_upgrade.syntax.traversal import walk_nodes

PROGRAMS = REPOSITORY / "fixtures" / "programs"
VALUES = [
    "a", "a.b[0]", "g()", "None", "True", "False", "0", "-1", "2", "0.5", "'relu'", "'max'", "[1, 2]", "(a, g())", "[]",
    "a + 1", "a if g() else 2", "lambda: 0", "not a", "{'k': 1}", "(yield)", "[*a]", "'#,)'", "fluid.layers.relu(a)",
]  # fmt: skip
GAPS = ["", " ", "\n        ", "  # note {}\n\t", " \\\n ", "\n\n  # note {}\n  "]
CONTEXTS = [
    "{}", "x = {}", "return -{}[0] ** 2", "if a: x = {}; y = 1", "with {} as x:\n        pass", "x = [{} for _ in a]",
    "if a:\n        pass\n    elif {}:\n        pass", "x = g(1,\n          {},\n          2)  # note end",
]  # fmt: skip


def spelled_call(chance, name, positional, keywords):
    def gap():
        return chance.choice(GAPS).format(chance.randrange(10**6)) if chance.random() < 0.3 else ""

    def value(text):
        return f"({gap()}{text}{gap()})" if chance.random() < 0.15 else text

    items = [*map(value, positional), *(f"{key}={gap()}{value(text)}" for key, text in keywords)]
    comma = "," if items and chance.random() < 0.3 else ""
    return f"{name}({','.join(gap() + item + gap() for item in items)}{comma}{gap()})"


def random_spelling(chance, name, parameters, arguments):
    given_in_a_row = next((n for n, parameter in enumerate(parameters) if parameter not in arguments), len(parameters))
    positional = parameters[: chance.randint(0, given_in_a_row)]
    keywords = [item for item in arguments.items() if item[0] not in positional]
    chance.shuffle(keywords)
    return spelled_call(chance, name, [arguments[parameter] for parameter in positional], keywords)


def callable_rules():
    rules = (entry.rule for entry in rule_index.get_active_rules() if not entry.is_method)
    return [rule for rule in rules if rule.name.startswith("fluid.") and get_unbound_arguments(rule.signature)]


@pytest.mark.parametrize("seed", range(4))
def test_any_call_of_any_rule_gives_code_that_parses_and_loses_nothing(upgrade, seed):
    chance, functions = random.Random(seed), []
    for index, rule in enumerate(callable_rules()):
        signature = rule.signature
        names = [name for name in signature.names if name not in signature.defaults or chance.random() < 0.3]
        arguments = {name: chance.choice(VALUES).replace("g()", f"g({index}, {name!r})") for name in names}
        call = random_spelling(chance, rule.name, signature.positional, arguments)
        context = chance.choice(CONTEXTS[:5] if "yield" in call else CONTEXTS)
        functions.append(f"def f{index}(a):\n    before =  {index} \n    {context.format(call)}\n")
    start = ["fluid.enable_dygraph()", "fluid.Executor()"][seed % 2]
    old = "\n".join(["import paddle.fluid as fluid", start, *functions])
    new = upgrade(old.encode(), target=["2.6", "3.3"][seed // 2]).main
    ast.parse(new)
    for kept in (r"# note \w+", r"g\(\d+, '\w+'\)", r"def f\d+\(a\):\n    before =  \d+ \n"):
        found = [sorted(re.findall(kept, text.replace(",\n", ", ").replace("(\n", "("))) for text in (old, new)]
        assert len(found[0]) > 20
        assert len(found[1]) == len(found[0])


def test_every_legal_spelling_of_a_call_makes_the_same_call(upgrade):
    chance, arguments = random.Random(0), {"x": "see(1)", "groups": "see(2)", "name": "see(3)", "axis": "see(4)"}
    calls = [random_spelling(chance, "fluid.layers.maxout", list(arguments), arguments) for _ in range(150)]
    old = "import paddle.fluid as fluid\ndef run():\n" + "".join(f"    yield {call}\n" for call in calls)

    def results(source, release, name):
        positions, seen = load_snapshot(release).get_signature(name).positional, []
        fake = SimpleNamespace(maxout=lambda *values, **named: dict(zip(positions, values, strict=False), **named))
        scope = {"F": fake, "fluid": SimpleNamespace(layers=fake), "see": lambda n: seen.append(n) or n}
        exec(source[source.index("def run") :], scope)
        return list(scope["run"]()), seen

    expected = results(old, LEGACY_RELEASE, "paddle.fluid.layers.maxout")
    assert results(upgrade(old.encode()).main, "3.3", "paddle.nn.functional.maxout") == expected


def with_tabs(text):
    return re.sub(r"(?m)^(?:    )+", lambda found: "\t" * (len(found[0]) // 4), text)


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "gbk": lambda text: text.replace("coding: utf-8", "coding: gbk").encode("gbk"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "tabs": lambda text: with_tabs(text).encode(),
}


@pytest.fixture(scope="module")
def clean_programs(tmp_path_factory):
    paths = random.Random(0).sample(sorted(PROGRAMS.glob("*/*.py")), 12)
    old = {f"{path.stem}/main.py": "# coding: utf-8\n# 模型\n" + path.read_text(encoding="utf-8") for path in paths}
    directory = tmp_path_factory.mktemp("clean")
    write_tree(directory, {name: text.encode() for name, text in old.items()})
    changes = runner.run_pipeline([str(directory)], Settings()).changes
    new = {Path(change.path).relative_to(directory).as_posix(): change.new.decode() for change in changes}
    return {name: (text, new[name]) for name, text in old.items()}


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_file_as_people_save_it_gives_the_same_result(upgrade, clean_programs, how):
    save = SAVED_AS[how]
    tree = read_tree(upgrade({name: save(old) for name, (old, _) in clean_programs.items()}).directory)
    for name, (_, new) in clean_programs.items():
        if how == "tabs":  # Lines are shorter, so they wrap elsewhere.
            assert ast.dump(ast.parse(tree[name])) == ast.dump(ast.parse(new))
        else:
            assert tree[name] == save(new)


def test_mixed_line_ends_keep_their_bytes(upgrade, tmp_path):
    upgrade(b"import paddle\r\na = 1\nb = paddle.fluid.CPUPlace()\r\nc = 2\rd = paddle.fluid.CPUPlace()\n")
    expected = b"import paddle\r\na = 1\nb = paddle.CPUPlace()\r\nc = 2\rd = paddle.CPUPlace()\n"
    assert (tmp_path / "main.py").read_bytes() == expected


def test_the_standard_library_is_left_alone():
    run = runner.run_pipeline([sysconfig.get_path("stdlib")], Settings())
    assert run.file_count > 500
    assert (run.changes, run.get_findings()) == ([], [])


@pytest.mark.parametrize(
    ("expression", "is_refused"),
    [
        ("fluid.layers.concat(input=" * 100 + "a" + ")" * 100, False),
        ("fluid.layers.softmax(" + " + ".join(["fluid.layers.relu(a)"] * 500) + ")", False),
        ("fluid.layers.relu(" * 300 + "a" + ")" * 300, True),
        ("fluid.layers.softmax(" + " + ".join(["a"] * 100_000) + ")", True),
    ],
    ids=["100 brackets", "500 terms", "300 brackets", "100,000 terms"],
)
def test_nesting_limits(tmp_path, expression, is_refused):
    write_tree(tmp_path, {"main.py": f"import paddle.fluid as fluid\ndef f(a):\n    return {expression}\n"})
    run = runner.run_pipeline([str(tmp_path)], Settings(raise_faults=True))
    errors = [finding.message for finding in run.get_findings() if finding.kind == findings.ERROR]
    assert (["nested" in message for message in errors], bool(run.changes)) == ([True] * is_refused, not is_refused)


def test_a_call_fits_a_signature_exactly_when_python_takes_it():
    chance = random.Random(0)
    for text in ("()", "(a, b=1)", "(a, /, b, *, c=1)", "(a=1, *rest, c)", "(a, /, b=1, **more)", "(*, a, b=1)"):
        function = eval(f"lambda {text[1:-1]}: None")
        for _ in range(200):
            count, keywords = chance.randrange(4), tuple(chance.sample("abcd", chance.randrange(4)))
            is_taken = False
            with contextlib.suppress(TypeError):
                is_taken = function(*range(count), **dict.fromkeys(keywords)) is None
            assert accepts_shape(parse_signature(text), (count, keywords)) == is_taken, (text, count, keywords)


@pytest.mark.parametrize("module", ["dataclasses", "traceback", "asyncio/tasks"])
def test_the_walks_find_every_expression_with_its_parent(module):
    scopes = ScopeIndex(ast.parse(Path(sysconfig.get_path("stdlib"), module + ".py").read_bytes()))
    expected = [node for node in ast.walk(scopes.tree) if isinstance(node, (ast.expr, ast.stmt))]
    assert [node for node in walk_nodes(scopes.tree) if isinstance(node, (ast.expr, ast.stmt))] == expected
    assert all(node in ast.walk(scopes.parents[node]) for node in expected if isinstance(node, ast.expr))
