"""Each entry of rules/libraries/ and rules/project_files.yaml is checked against the real library."""

import json
import re
import subprocess
import sys

import pytest

from paddle_upgrade.core.findings import REVIEW
from paddle_upgrade.rule_loader.library_rules import load_library_entries
from paddle_upgrade.rule_loader.pass_specs import load_pass_rules
from paddle_upgrade.rule_loader.project_files import load_project_file_rules
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY, read_yaml
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from tools.environments import get_paddle_python

KEYS = {"old", "new", "moved", "without", "review", "when", "method", "any_era", "redefined", "example", "same_as"}
ENTRIES = [entry for entry in load_library_entries() if entry.package != "paddle"]
IMPORTS = """\
import asyncio, base64, collections, configparser, fractions, inspect, io, itertools, json, os, platform, ssl, string
import sys, threading, time, unittest, urllib
import numpy, PIL, scipy.integrate, scipy.linalg, scipy.misc, scipy.ndimage, scipy.signal, scipy.stats, yaml
from PIL import Image, ImageDraw, ImageFont
from xml.etree import ElementTree
"""
# Prints the result of each function of the module `cases`. Functions and classes are compared by their kind.
RUNNER = """
import enum, json, warnings
warnings.simplefilter("ignore")
import cases

def describe(case):
    try:
        value = case()
    except Exception as error:
        return "raises " + type(error).__name__
    if isinstance(value, type) and issubclass(value, cases.numpy.generic):
        return cases.numpy.dtype(value).str
    if isinstance(value, enum.IntEnum):
        return repr(int(value))
    if callable(value) or type(value).__name__ == "module":
        return "object"
    return repr(value.tolist()) + str(value.dtype) if hasattr(value, "tolist") else repr(value)

print(json.dumps({name: describe(case) for name, case in list(vars(cases).items()) if name.startswith("case_")}))
"""


def build_case(index, entry, key="example"):
    if key in entry.rule.source:
        body = f"return {entry.rule.source[key]}"
    elif "." in entry.name and entry.package != "cgi":
        body = f"return {entry.name.removeprefix('builtins.')}"
    else:
        body = f"import {entry.package}\n    return {entry.name}"
    return f"def case_{index}():\n    {body}\n"


def run_cases(release, directory):
    command = [get_paddle_python(release), "-B", "-c", RUNNER]
    results = json.loads(subprocess.run(command, cwd=directory, check=True, stdout=subprocess.PIPE).stdout)
    return {entry: results[f"case_{index}"] for index, entry in enumerate(ENTRIES)}


def write_cases(directory, cases):
    directory.mkdir()
    (directory / "cases.py").write_text(IMPORTS + "".join(cases), encoding="utf-8")
    return directory


def test_entries_are_well_formed():
    for path in (RULES_DIRECTORY / "libraries").glob("*.yaml"):
        sources = read_yaml(f"libraries/{path.name}")
        assert path.stem in load_pass_rules()
        assert sources == [entry.rule.source for entry in load_library_entries() if entry.rule_id == path.stem]
        for source in sources:
            assert source.keys() <= KEYS
            assert len(source.get("review", "")) <= 150
            assert ("(" in source["old"]) <= ("example" in source)


def test_v2_is_in_no_target():
    names = [entry.name for entry in load_library_entries() if entry.package == "paddle"]
    assert [name for name in names for release in ("2.6", "3.3") if load_snapshot(release).has_name(name)] == []


@pytest.mark.paddle
def test_entries_agree_with_the_libraries(upgrade, tmp_path):
    cases = [build_case(index, entry) for index, entry in enumerate(ENTRIES)]
    reference_cases = [
        build_case(index, entry, "same_as") if "same_as" in entry.rule.source else cases[index]
        for index, entry in enumerate(ENTRIES)
    ]
    before_upgrade = run_cases("3.3.1", write_cases(tmp_path / "original", cases))
    still_working = [entry.name for entry, result in before_upgrade.items() if not result.startswith("raises")]
    assert still_working == [entry.name for entry in ENTRIES if "redefined" in entry.rule.source]

    expected = run_cases("1.8.5", write_cases(tmp_path / "reference", reference_cases))
    for target, release in (("2.6", "2.6.2"), ("3.3", "3.3.1")):
        directory = write_cases(tmp_path / target, cases)
        files = {f"{target}/main.py": "import paddle.fluid\nimport cases\n"}
        reviews = upgrade(files, paths=[target], target=target).filter_findings(REVIEW)
        marked = [entry for entry in ENTRIES if entry.rule.source.keys().isdisjoint(("new", "moved", "without"))]
        assert sorted(review.message for review in reviews) == sorted(entry.rule.source["review"] for entry in marked)
        results = {entry: result for entry, result in run_cases(release, directory).items() if entry not in marked}
        assert {entry.name: result for entry, result in results.items() if result.startswith("raises")} == {}
        # The environment of 1.8.5 lacks the names of Python 2 and of earlier scipy releases.
        differences = {
            entry.name: (result, expected[entry])
            for entry, result in results.items()
            if result != expected[entry] and not expected[entry].startswith("raises")
        }
        assert differences == {}


def get_site_packages(release):
    (directory,) = get_paddle_python(release).parents[1].glob("lib/python*/site-packages")
    return directory


def list_requirements(release):
    (metadata,) = get_site_packages(release).glob("paddlepaddle*.dist-info/METADATA")
    return set(re.findall(r"^requires-dist: ([\w-]+)", metadata.read_text(encoding="utf-8").lower(), re.MULTILINE))


@pytest.mark.paddle
@pytest.mark.skipif(sys.platform == "win32", reason="site-packages has another path")
def test_project_file_rules_agree_with_the_releases():
    rules = load_project_file_rules()
    for entry in rules["former dependencies"].values():
        distribution = entry["distributions"].partition("|")[0]
        is_required = [distribution in list_requirements(release) for release in ("1.8.5", "2.6.2", "3.3.1")]
        assert is_required == [True, "until" in entry, False], distribution
    old_parser = (get_site_packages("1.8.5") / "paddle/distributed/launch.py").read_text(encoding="utf-8")
    new_package = get_site_packages("3.3.1") / "paddle/distributed"
    new_parser = (new_package / "launch/context/args_envs.py").read_text(encoding="utf-8")
    for option, action in (rules["launcher"]["removed options"] | rules["launcher"]["deprecated options"]).items():
        assert (option in old_parser, option in new_parser) == (True, False)
        assert all(f'"{successor}"' in new_parser for successor in re.findall(r"--\w+", action))
    assert not (new_package / "launch_ps.py").exists()
