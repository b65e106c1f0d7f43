"""A page to hand in or print, as self-contained HTML. Whatever is put on it stays text.

The markup keeps to what Qt's rich text understands too, so that one page serves as HTML and as PDF.
"""

from base64 import b64encode
from collections.abc import Collection, Sequence
from html import escape

WIDTH = 660  # pixels; with the margins, it fits A4 and Letter
_UNBROKEN = ' style="white-space: nowrap"'
_STYLE = """
body { font-family: system-ui, sans-serif; font-size: 13px; color: #0f172a; background: #fff; }
h1 { font-size: 24px; margin-top: 0; margin-bottom: 4px; }
h2 { font-size: 17px; color: #0072b2; margin-top: 22px; margin-bottom: 6px; }
p, ul { margin-top: 6px; margin-bottom: 6px; }
p.note { color: #55647a; font-size: 12px; }
p.formula { font-size: 14px; margin-left: 18px; }
table { border-collapse: collapse; margin-top: 6px; margin-bottom: 6px; }
th { color: #55647a; font-size: 12px; font-weight: normal; padding: 4px 6px; border-bottom: 1px solid #55647a; }
td.cell { font-size: 12px; padding: 3px 6px; border-bottom: 1px solid #dde5f0; }
"""
_BROWSER_STYLE = f"""
body {{ max-width: {WIDTH}px; margin: 32px auto; padding: 0 16px; line-height: 1.45; overflow-wrap: break-word; }}
img {{ max-width: 100%; height: auto; }}
td {{ font-variant-numeric: tabular-nums; }}
h2 {{ break-after: avoid; }}
tr, img {{ break-inside: avoid; }}
@page {{ margin: 16mm; }}
@media print {{ body {{ margin: 0 auto; padding: 0; }} }}
"""


class Page:
    """Each method adds something to the end."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._parts = [f"<h1>{escape(title)}</h1>"]

    def heading(self, text: str, on_new_sheet: bool = False) -> None:
        style = ' style="page-break-before: always"' * on_new_sheet
        self._parts.append(f"<h2{style}>{escape(text)}</h2>")

    def paragraph(self, text: str, role: str = "") -> None:
        """`role` may be "note" or "formula". An empty text adds nothing."""
        if text:
            self._parts.append(f'<p class="{role}">{"<br>".join(map(escape, text.splitlines()))}</p>')

    def bullets(self, texts: Sequence[str]) -> None:
        if texts:
            self._parts.append(f"<ul>{''.join(f'<li>{escape(text)}</li>' for text in texts)}</ul>")

    def table(self, rows: Sequence[Sequence[str]], words: Collection[int] = (0,)) -> None:
        """The first row is the header. The columns of `words` stand to the left, and the others to the right."""

        def line(cells: Sequence[str], tag: str) -> str:
            return "".join(
                f'<{tag} class="cell" align="{"left" if at in words else "right"}"'
                f"{_UNBROKEN * (tag == 'td' and len(cell) <= 16)}>{escape(cell)}</{tag}>"
                for at, cell in enumerate(cells)
            )

        body = "\n".join(f"<tr>{line(cells, 'td')}</tr>" for cells in rows[1:])
        self._parts.append(f'<table width="100%"><thead><tr>{line(rows[0], "th")}</tr></thead>\n{body}</table>')

    def pictures(self, *pictures: tuple[bytes, str], width: int = WIDTH) -> None:
        """Side by side, in that width. Each is a PNG, and what it shows in words."""
        images = (
            f'<img width="{width // len(pictures) - 6}" alt="{escape(words)}" '
            f'src="data:image/png;base64,{b64encode(png).decode()}">'
            for png, words in pictures
        )
        self._parts.append(f'<p align="center">{"".join(images)}</p>')

    def html(self, for_browser: bool = True) -> str:
        return "\n".join(
            [
                '<!DOCTYPE html>\n<html><head><meta charset="utf-8">',
                '<meta name="viewport" content="width=device-width, initial-scale=1">',
                f"<title>{escape(self.title)}</title>",
                f"<style>{_STYLE}{_BROWSER_STYLE * for_browser}</style></head><body>",
                *self._parts,
                "</body></html>\n",
            ]
        )
