"""Plugs Qt's translator into the model's `tr`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QObject, QTranslator

from model.common.language import use_translator

from ..theme import RESOURCES

CONTEXT = "LogitLab"


class Translation(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.language = "en"
        self._ours, self._qts = QTranslator(self), QTranslator(self)

    def use(self, language: str) -> None:
        if language == self.language:
            return
        self.language = language
        if language == "en":
            use_translator(str)
            QCoreApplication.removeTranslator(self._ours)
            QCoreApplication.removeTranslator(self._qts)
            return
        self._ours.load(str(RESOURCES / "translations" / f"{language}.qm"))
        self._qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        QCoreApplication.installTranslator(self._ours)
        QCoreApplication.installTranslator(self._qts)
        use_translator(lambda text: QCoreApplication.translate(CONTEXT, text))
