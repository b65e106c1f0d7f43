"""Translatable text, without Qt. The window plugs its translator in; otherwise text stays English."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(template: str, /, **values: object) -> str:
    """Translate a whole sentence, then fill its {fields}. Users' text belongs in the values."""
    translated = _translate(template)
    return translated.format(**values) if values else translated


def phrase(template: str) -> str:
    """Mark text for the translators where `tr` is applied later, as in a constant."""
    return template
