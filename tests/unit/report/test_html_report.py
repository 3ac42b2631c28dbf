"""The HTML report, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright
from support.command_line import ERA_2, PLAIN, WITH_HELPER, WITH_REVIEW, Project, notebook, program

MARKUP = "</script><!--<script>document.title = 'ran'</script><img src=x onerror=alert(1)> &amp; $data 模型"
FILES = {
    "nets/plain.py": PLAIN.replace("axis=1)", f"axis=1)  # {MARKUP}"),
    "nets/deep/tree.py": WITH_REVIEW,
    "nets/deep/<b>again.py": WITH_REVIEW,
    "tools/pool.py": WITH_HELPER + "\ndef best(scores):\n    return fluid.layers.topk(scores, 1)\n",
    "tools/n.ipynb": notebook(ERA_2, "%%time\n" + PLAIN),
    "tools/python2.py": "import paddle\nprint 1\n",
    "requirements.txt": "paddlepaddle==1.8.5\n",
}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def open_report(browser, tmp_path):
    """It also checks that the page loads nothing else, and that its script has no error."""
    page, events = browser.new_page(), []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda happened: events.append(happened))
    page.on("request", lambda request: request.url.endswith("/r.html") or events.append(request))

    def run(files, *options):
        Project(tmp_path, files).run(*options, "--report=r.html", ".")
        page.goto((tmp_path / "r.html").as_uri())
        return page

    yield run
    page.close()
    assert events == []


def changed_files(page):
    return page.locator("#files summary .path")


@pytest.mark.parametrize("mode", ["--check", "--diff"])
def test_the_overview_of_a_preview(open_report, tmp_path, mode):
    page = open_report(FILES, mode)
    assert (tmp_path / "nets/deep/tree.py").read_text() == WITH_REVIEW
    expect(page.locator("#subtitle")).to_contain_text("A preview")
    expect(page.locator("#figures b")).to_have_text(["66.6%", "4", "2", "5", "1"])
    expect(page.locator("#directories .faint")).to_have_text(["33.3% of 3, 2 to review", "100% of 3, 0 to review"])
    widths = [bar.bounding_box()["width"] for bar in page.locator(".bar > span").all()]
    assert widths == pytest.approx([widths[0], 2 * widths[0], 3 * widths[0]], rel=0.02)
    expect(page.locator("#reviews summary")).to_have_text([re.compile("^2Paddle removed .*What to do: write the")])
    for section, text in [("differences", "topk"), ("notes", "paddlepaddle==1.8.5"), ("errors", "Python 2 code")]:
        expect(page.locator(f"#{section}")).to_contain_text(text)


@pytest.mark.parametrize(("options", "line"), [(["--check"], 4), ([], 5)])
def test_a_review_leads_to_its_row_of_the_diff(open_report, options, line):
    page = open_report(FILES, *options)
    page.locator("#reviews summary").click()
    expect(page.locator("#reviews li").last).to_contain_text("dygraph.TreeConv(3, 4, 5)")
    page.get_by_role("button", name=f"nets/deep/tree.py:{line}").click()
    expect(page.locator("tr.chosen")).to_be_in_viewport()
    old, new = (f"    return {prefix}fluid.dygraph.TreeConv(3, 4, 5)" for prefix in ("", "paddle."))
    assert page.locator("tr.chosen td").all_text_contents() == ["4", old, "5", new, "fluid.dygraph.TreeConv · review"]


def test_a_notebook_is_shown_by_cell_with_the_rule_behind_each_edit(open_report):
    page = open_report(FILES)
    changed_files(page).filter(has_text="n.ipynb").click()
    expect(page.locator(".diff th")).to_have_text(["Cell 2, line 1"])
    row = page.locator(".diff tr", has_text="fluid.layers.concat · argument renamed")
    expect(row.locator("ins")).to_have_text(["paddle", "x"])


def test_code_and_names_stay_text(open_report):
    page = open_report(FILES)
    changed_files(page).filter(has_text="plain.py").click()
    expect(page.locator("td.new").last).to_contain_text(MARKUP)
    expect(changed_files(page).first).to_have_text("nets/deep/<b>again.py")
    assert (page.title(), page.locator("img, #files b").count()) == ("Paddle upgrade report", 0)


def test_search_and_filters(open_report):
    page = open_report(FILES, "--check")
    for words, files in [("POOL2D", ["tools/pool.py"]), ("onerror nets", ["nets/plain.py"]), ("nowhere", [])]:
        page.get_by_role("searchbox").fill(words)
        expect(changed_files(page)).to_have_text(files)
        expect(page.locator("#reviews")).to_be_hidden()
    expect(page.locator("#nothing")).to_be_visible()
    page.get_by_role("searchbox").fill("")
    page.locator("#kind").select_option("review")
    expect(changed_files(page)).to_have_text(["nets/deep/<b>again.py", "nets/deep/tree.py"])
    page.locator("#kind").select_option("")
    page.get_by_role("button", name="tools/", exact=True).click()
    expect(changed_files(page)).to_have_text(["tools/n.ipynb", "tools/pool.py"])
    expect(page.locator("#figures b").first).to_have_text("100%")
    page.get_by_role("button", name="All files").click()
    expect(changed_files(page)).to_have_count(5)


def test_a_project_with_nothing_to_do(open_report):
    expect(open_report({"a.py": "x = 1\n"}).locator("#nothing")).to_be_visible()


def test_diffs_of_500_files_are_rendered_on_demand(open_report):
    code = WITH_REVIEW + "".join(f"\ndef f{n}(x):\n    return fluid.layers.exp(x)\n" for n in range(15))
    page = open_report({f"part{n % 20}/m{n}.py": code for n in range(500)}, "--check")
    expect(changed_files(page)).to_have_count(500)
    expect(page.locator("td.new")).to_have_count(0)
    page.get_by_role("searchbox").fill("m499")
    changed_files(page).filter(has_text="m499").click()
    expect(changed_files(page)).to_have_count(1)
    expect(page.locator("td.new").last).to_contain_text("paddle.exp(x)")
