"""The command line's options for reading a file."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields
from pathlib import Path

from ..common.numbers import parse_typed
from ..data.reading import Choice

DECIMAL_MARKS = {"point": ".", "comma": ","}
OPTION_FOR = {each.name: "--" + each.name.replace("_", "-") for each in fields(Choice)}
"""The option that answers a `ChoiceNeededError` of each topic."""
OPTION_FOR |= {"negative": "--positive and --negative", "missing": "--missing or --real"}
OPTION_FOR |= {"decimal": "--decimal point or --decimal comma"}


def number(text: str) -> float:
    """argparse names this function in its complaint."""
    return parse_typed(text)


def add_reading_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("reading the file", "Columns go by name, or by number from 1.").add_argument
    add("--features", nargs="+", metavar="COLUMN", help="the predictors, in θ's order")
    add("--categorical", nargs="+", action="extend", metavar="COLUMN", help="numbers that stand for categories")
    add("--reference", nargs=2, action="append", metavar=("COLUMN", "LEVEL"), help="a category's baseline")
    add("--label", metavar="COLUMN", help="the outcome")
    add("--positive", action="append", metavar="VALUE", help="a class that counts as yes; can be repeated")
    add("--negative", action="append", metavar="VALUE", help="a class that counts as no; others are then set aside")
    add("--at-least", type=number, metavar="MARK", help="the pass mark, for an outcome that is a number")
    add("--out-of", metavar="COLUMN", help="each row is a group of this size, and --label counts its successes")
    add("--failures", metavar="COLUMN", help="each row is a group with this many failures")
    add("--count", metavar="COLUMN", help="each row stands for this many people; 0 if no column says so")
    add("--names", metavar="COLUMN", help="the people's names; 0 for none")
    add("--outcomes", type=Path, metavar="FILE", help="a second file that holds the outcomes")
    add("--missing", nargs="+", action="extend", metavar="CODE", help="codes for a missing value: 99, or Age=99")
    add("--real", nargs="+", action="extend", metavar="VALUE", help="values that only look like such codes")
    add("--sheet", help="a workbook's sheet")
    add("--header", type=int, metavar="LINE", help="the header's line; 0 if there is none")
    add("--encoding", metavar="NAME", help="a text file's encoding, such as cp1251")
    add("--decimal", choices=list(DECIMAL_MARKS), help="settles a number such as 1,234")


def choice_from(options: Namespace) -> Choice:
    """All but `options.outcomes`, which is for `read_tables`."""
    given = {each.name: getattr(options, each.name) for each in fields(Choice)}
    return Choice.from_json(given | {"decimal": DECIMAL_MARKS.get(options.decimal)})
