"""Where a teacher writes a lesson. It stands beside the window, which is where each page's screen is set up."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from model.common.language import tr
from model.common.numbers import shorten
from model.session import lessons
from model.session.lessons.facts import FACTS

from ..services.author import Author
from ..services.guide import Guide
from ..theme import Look
from ..widgets.basics import STRETCH, column, combo_box, having, holder, label, row, show_quietly, tool_button


def _named(control: QWidget, name: str, title: str, tip: str) -> None:
    having(control, objectName=name, accessibleName=title, toolTip=tip)


class LessonEditor(QDialog):
    def __init__(self, window: QWidget, look: Look, author: Author, guide: Guide) -> None:
        super().__init__(window)
        having(self, objectName="lessonEditor", windowTitle=tr("Write a lesson") + "[*]")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._author = author
        self._title, self._pages = QLineEdit(maxLength=200, placeholderText=tr("The lesson’s title")), QListWidget()
        _named(self._title, "draftTitle", tr("The lesson’s title"), tr("The lesson’s title"))
        _named(self._pages, "draftPages", tr("Pages"), tr("Double-click a page to show it in the window"))
        self._title.textEdited.connect(author.rename)
        self._pages.currentRowChanged.connect(author.choose)

        def show_page() -> None:
            guide.open(author.lesson, author.page)

        self._pages.itemDoubleClicked.connect(lambda _: show_page())
        self._buttons = {
            name: having(tool_button(text, do, tip=tip), objectName=name)
            for name, text, do, tip in (
                (
                    "addPage",
                    tr("Add this screen"),
                    author.add_screen,
                    tr("A new page that shows what the window does now"),
                ),
                ("pageUp", tr("Earlier"), partial(author.move, -1), ""),
                ("pageDown", tr("Later"), partial(author.move, 1), ""),
                ("deletePage", tr("Delete"), author.remove, ""),
                ("undeletePage", tr("Bring back"), author.bring_back, tr("The page that was deleted last")),
                ("showPage", tr("Show the page"), show_page, tr("In the window, as a student will see it")),
                (
                    "retakePage",
                    tr("Use this screen"),
                    author.retake,
                    tr("Keep the words, and show what the window does now"),
                ),
                ("saveLesson", tr("Save…"), author.save, tr("One file, which a student opens by double-click")),
            )
        }
        buttons = self._buttons
        self._data = QCheckBox(tr("Include the data"))
        tip = tr("The predictors and the outcome, without names. Otherwise students open the same file first.")
        _named(self._data, "includeData", self._data.text(), tip)
        self._data.clicked.connect(author.include_data)
        self._remark = label(role="question", name="draftRemark", wrap=True)
        self._form = self._page_form()
        order = row(*(buttons[name] for name in ("pageUp", "pageDown", "deletePage", "undeletePage")), STRETCH)
        left = column(self._title, self._pages, order, buttons["addPage"], grow=self._pages)
        close = tool_button(
            tr("Close"), self.close, tip=tr("The lesson is kept until you quit, and then you are asked")
        )
        bottom = row(self._remark, self._data, buttons["saveLesson"], close, spacing=12, grow=self._remark)
        middle = row(left, self._form, spacing=14, grow=self._form)
        self.setLayout(column(middle, bottom, margin=12, spacing=10, grow=middle))
        self.resize(look.px(760), look.px(460))
        author.changed.connect(self._draw)
        self._draw()

    def _page_form(self) -> QWidget:
        author, form = self._author, QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        self._heading = QLineEdit(maxLength=200)
        _named(self._heading, "page:title", tr("Title"), tr("Title"))
        self._heading.textEdited.connect(partial(author.set_key, "title"))
        form.addRow(tr("Title"), self._heading)
        self._texts: dict[str, QPlainTextEdit] = {}
        for key, title, tip in (
            ("text", tr("Text"), tr("What the page says")),
            ("question", tr("Question"), tr("Something to ask the class, if you wish")),
            ("answer", tr("Answer"), tr("It stays hidden until it is asked for")),
        ):
            box = self._texts[key] = QPlainTextEdit(tabChangesFocus=True, placeholderText=tip)
            _named(box, f"page:{key}", title, tip)
            box.textChanged.connect(partial(self._typed, key))
            form.addRow(title, box)
        self._last_box = self._texts["text"]
        self._facts = combo_box(self._insert, [tr("Insert a live number…"), *(f"{{{name}}}" for name in FACTS)])
        _named(self._facts, "insertFact", tr("Insert a live number…"), tr("It is computed when the page is shown"))
        self._guess = combo_box(
            lambda at: author.set_key("guess", ["", *FACTS][at]), [tr("No number to guess"), *FACTS]
        )
        _named(self._guess, "page:guess", tr("The number to guess"), tr("The number to guess"))
        form.addRow("", row(self._facts, self._guess))
        self._flags = {"play": QCheckBox(tr("Play the run")), "draw": QCheckBox(tr("Ask for a line first"))}
        tips = tr("As soon as the page opens"), tr("The best fit is hidden until the class has drawn its own")
        for (key, flag), tip in zip(self._flags.items(), tips, strict=True):
            _named(flag, f"page:{key}", flag.text(), tip)
            flag.clicked.connect(partial(self._flagged, key))
        form.addRow("", row(*self._flags.values(), STRETCH, spacing=14))
        form.addRow("", row(self._buttons["showPage"], self._buttons["retakePage"], STRETCH))
        return holder(form)

    def _flagged(self, key: str, _checked: bool = False) -> None:
        self._author.set_key(key, self._flags[key].isChecked())

    def _typed(self, key: str) -> None:
        self._last_box = self._texts[key]
        self._author.set_key(key, self._last_box.toPlainText())

    def _insert(self, at: int) -> None:
        self._last_box.insertPlainText(self._facts.itemText(at))
        self._last_box.setFocus()
        show_quietly(self._facts, 0)

    def _draw(self) -> None:
        author, pages = self._author, self._author.lesson.pages
        page = pages[author.page] if pages else {}
        self.setWindowModified(author.is_unsaved)
        show_quietly(self._title, author.lesson.title)
        show_quietly(self._heading, page.get("title", ""))
        show_quietly(self._guess, 1 + list(FACTS).index(page["guess"]) if page.get("guess") in FACTS else 0)
        titles = [f"{at}. {shorten(each['title'] or each['text'])}" for at, each in enumerate(pages, 1)]
        with QSignalBlocker(self._pages):
            if titles != [self._pages.item(at).text() for at in range(self._pages.count())]:
                self._pages.clear()
                self._pages.addItems(titles)
            self._pages.setCurrentRow(author.page)
        for key, box in self._texts.items():
            if box.toPlainText() != page.get(key, ""):
                with QSignalBlocker(box):
                    box.setPlainText(page.get(key, ""))
        for key, flag in self._flags.items():
            flag.setChecked(page.get(key, False))
        self._data.setChecked(author.includes_data)
        self._data.setVisible(any("data" in each for each in pages))
        for control, is_usable in (
            (self._form, pages),
            (self._buttons["pageUp"], author.page),
            (self._buttons["pageDown"], author.page + 1 < len(pages)),
            (self._buttons["deletePage"], pages),
            (self._buttons["undeletePage"], author.removed),
            (self._buttons["saveLesson"], pages),
        ):
            control.setEnabled(bool(is_usable))
        hint = "" if pages else tr("Set the window up as the first page should look, then add the screen.")
        self._remark.setText(author.remark or lessons.mistake_in(page) or hint)
