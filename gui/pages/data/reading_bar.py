"""How the file's text becomes cells: sheet, header, encoding, decimal mark and codes for missing."""

from collections.abc import Iterator
from functools import partial

from model.common.language import phrase, tr
from model.data.reading import Choice
from model.session import missing_codes, roles
from model.session.document import Document
from model.session.state import State

from ...services.documents import Documents
from ...widgets.basics import label, row
from ...widgets.view import Kit, View
from .controls import Chooser, Field, Option

HEADER_LINES = 12  # that are offered, beyond those above the table
ENCODINGS = {
    "utf-8": phrase("Unicode"),
    "utf-16": phrase("Unicode"),
    "cp1252": phrase("Western European"),
    "mac-roman": phrase("Western European"),
    "cp1250": phrase("Central European"),
    "cp1251": phrase("Cyrillic"),
    "koi8-r": phrase("Cyrillic"),
    "cp1253": phrase("Greek"),
    "cp1254": phrase("Turkish"),
    "cp1255": phrase("Hebrew"),
    "cp1256": phrase("Arabic"),
    "cp1257": phrase("Baltic"),
    "cp1258": phrase("Vietnamese"),
    "cp874": phrase("Thai"),
    "gb18030": phrase("Simplified Chinese"),
    "big5": phrase("Traditional Chinese"),
    "cp932": phrase("Japanese"),
    "cp949": phrase("Korean"),
}
MARKS = {".": phrase("Decimal point"), ",": phrase("Decimal comma")}


class ReadingBar(View):
    def __init__(self, kit: Kit, documents: Documents) -> None:
        super().__init__(kit)
        self._choose = documents.choose
        self._sheet = Chooser("sheet", tr("The workbook’s sheet"), self._sheets)
        self._header = Chooser("header", tr("The line that names the columns"), self._lines)
        self._encoding = Chooser("encoding", tr("Try another encoding if the letters look wrong"), self._encodings)
        self._decimal = Chooser("decimal", tr("What a number such as 1,234 means"), self._marks)
        tip = tr("Values that stand for a missing one, such as 999, or Age=99 for one column")
        self._codes = Field("missingCodes", tr("Missing codes"), tip, self._take_codes)
        self._codes.setPlaceholderText(tr("none"))
        self._codes.setFixedWidth(self.look.px(100))
        choosers = self._sheet, self._header, self._encoding, self._decimal
        self.setLayout(row(*choosers, label(tr("Missing codes"), "caption"), self._codes, spacing=4))

    @property
    def _document(self) -> Document:
        return self.state.document

    def forget(self) -> None:
        super().forget()
        self._codes.reset("")

    def draw(self, state: State) -> None:
        document, choice, table = state.document, state.document.choice, state.document.table
        if not self.is_new("document", document, state.origin):
            return
        self._sheet.setVisible(len(document.sheets) > 1)
        self._sheet.say(tr("Sheet: {name}", name=table.sheet))
        self._header.say(tr("Header: line {line}", line=table.header_line) if table.header_line else tr("No header"))
        self._header.setVisible(bool(table.header_line or not any(table.header)))  # some formats name their columns
        self._encoding.setVisible(state.is_as_in_files and not table.sheet)
        self._encoding.say(choice.encoding.upper() if choice.encoding else tr("Encoding"))
        self._decimal.say(tr(MARKS[roles.decimal_mark(document)]))
        self._codes.show_value(missing_codes.as_typed(document), self._are_codes)

    def _change(self, **changes: object) -> None:
        self._choose(roles.changed(self._document, **changes))

    def _are_codes(self, text: str) -> bool:
        return missing_codes.parsed(self._document, text) == self._document.choice.missing

    def _take_codes(self, text: str) -> None:
        self._change(missing=missing_codes.parsed(self._document, text))

    def _sheets(self) -> Iterator[Option]:
        for sheet in self._document.sheets:
            is_shown = sheet.sheet == self._document.table.sheet
            yield Option(sheet.sheet, partial(self._choose, Choice(sheet=sheet.sheet)), is_shown)

    def _lines(self) -> Iterator[Option]:
        table = self._document.table
        yield Option(tr("No header"), partial(self._change, header=0), not table.header_line)
        first = range(min(len(table) - 1, HEADER_LINES))
        body = [(int(table.lines[at]), [table.cell(at, each) for each in range(min(table.width, 8))]) for at in first]
        for line, cells in (*table.above[-HEADER_LINES:], *body):
            text = tr("Line {line}", line=line) + f":  {' · '.join(filter(None, cells))}" * self.shows_names
            yield Option(text, partial(self._change, header=line), line == table.header_line)

    def _encodings(self) -> Iterator[Option]:
        def decode(name: str | None) -> None:
            self._choose(roles.with_encoding(self._document, name))

        chosen = self._document.choice.encoding
        yield Option(tr("Automatic"), partial(decode, None), chosen is None)
        for name, script in ENCODINGS.items():
            yield Option(f"{tr(script)} ({name.upper()})", partial(decode, name), name == chosen)

    def _marks(self) -> Iterator[Option]:
        chosen = self._document.choice.decimal
        yield Option(tr("As the file shows"), partial(self._change, decimal=None), chosen is None)
        for mark, example in ((".", "1,234.5"), (",", "1.234,5")):
            yield Option(f"{tr(MARKS[mark])}: {example}", partial(self._change, decimal=mark), mark == chosen)
