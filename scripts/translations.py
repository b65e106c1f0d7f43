"""Brings resources/translations up to date: `lupdate` merges the strings in, and `lrelease` compiles them.

lupdate cannot see the model's `tr` or the lessons' TOML, so the strings are gathered here and handed to it.
Translate the new ones with Qt Linguist, and run this again.
"""

import ast
import json
import subprocess
import sysconfig
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources" / "translations"
CONTEXT = "LogitLab"
WORDS = ("title", "text", "question", "answer")  # of a lesson's page


def source_strings() -> set[str]:
    strings = set()
    for path in [*(ROOT / "model").rglob("*.py"), *(ROOT / "gui").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="tr" | "phrase"), args=[ast.Constant(value=str(text))]):
                    strings.add(text)
    for path in (ROOT / "resources" / "lessons").glob("*.toml"):
        lesson = tomllib.loads(path.read_text(encoding="utf-8"))
        strings |= {lesson["title"], *(page[key] for page in lesson["pages"] for key in WORDS if key in page)}
    return strings


def main() -> None:
    tools = Path(sysconfig.get_path("scripts"))
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder) / "strings.cpp"
        marked = [
            f'QT_TRANSLATE_NOOP("{CONTEXT}", {json.dumps(text, ensure_ascii=False)});'
            for text in sorted(source_strings())
        ]
        listing.write_text("\n".join(marked), encoding="utf-8")
        for catalogue in FOLDER.glob("*.ts"):
            subprocess.run(
                [tools / "pyside6-lupdate", listing, "-locations", "none", "-no-obsolete", "-ts", catalogue], check=True
            )
            subprocess.run([tools / "pyside6-lrelease", catalogue], check=True)


if __name__ == "__main__":
    main()
