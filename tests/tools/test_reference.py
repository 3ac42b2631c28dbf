from tools.generate import reference


def test_reference_is_current():
    written = {path.name: path.read_text(encoding="utf-8") for path in reference.DIRECTORY.glob("*.md")}
    expected = reference.build_pages()
    assert "paddle.concat(" in "".join(expected.values())
    stale = sorted(name for name in written | expected if written.get(name) != expected.get(name))
    assert stale == [], "run python -m tools.generate.reference"
