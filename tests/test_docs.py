"""The manual's examples run, and its links lead somewhere."""

import re

from model.cli import main


def test_the_python_example_runs(root, monkeypatch, capsys):
    monkeypatch.chdir(root)
    manual = (root / "docs" / "command-line.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    assert len(capsys.readouterr().out.splitlines()) == 5
    assert main(re.search(r"logit-fit (data/tutoring.*)", manual)[1].split()) == 0


def test_the_textbook_page_shows_what_is_printed(root, reference, monkeypatch, capsys):
    monkeypatch.chdir(reference / "textbook")
    page = (root / "docs" / "textbook.md").read_text(encoding="utf-8")
    command, shown = re.search(r"\$ logit-fit (.*?)\n\n(.*?)```", page, re.DOTALL).groups()
    assert main(command.split()) == 0 and shown in capsys.readouterr().out


def test_every_link_has_its_file_and_heading(root):
    for page in [*root.glob("*.md"), *root.glob("d*/*.md")]:
        for name, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            if heading:
                titles = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
                assert heading in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in titles], heading
