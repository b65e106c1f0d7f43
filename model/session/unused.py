"""The columns that no result needs, which may hold anything, and the work without them."""

from dataclasses import replace

from ..common.language import tr
from ..data.people import People
from ..data.variable import name_key
from .roles import Role, roles_of
from .state import State


def unused_columns(state: State) -> list[int]:
    """The columns, from 0, that hold something and that neither the model nor a kept one uses."""
    document, table = state.document, state.document.table
    if not len(document.dataset):
        return []  # until the table has been understood, any of them may be needed
    kept = {each.column - 1 for model in state.study.kept if model.sheet == table.sheet for each in model.predictors}
    spare = (at for at, role in enumerate(roles_of(document)) if role is Role.UNUSED and at not in kept)
    return [at for at in spare if len(table.columns[at].data) > len(table)]


def _unused_in(people: People, state: State) -> list[int]:
    """The same, of a list. Its names count as used, unless the table's column of that title does not."""
    kept = {name_key(each.name) for model in state.study.kept for each in model.predictors}
    titles, names = list(map(state.document.title, unused_columns(state))), people.name_column
    needed = (*people.columns, None if names is None or people.header[names] in titles else names)
    spare = (at for at in range(len(people.header)) if at not in needed)
    return [at for at in spare if name_key(people.header[at]) not in kept and any(people.cells[:, at])]


def unused_titles(state: State) -> list[str]:
    """Of the table's unused columns, and the list's."""
    titles, people = list(map(state.document.title, unused_columns(state))), state.what_if.people
    for at in _unused_in(people, state) if people else ():
        titles.append((people and people.header[at]) or tr("Column {number}", number=at + 1))
    return list(dict.fromkeys(titles))


def without_unused(state: State) -> State:
    """For storing: their cells are blank in the table, and in the lists."""

    def blanked(people: People | None) -> People | None:
        if not people or not (spare := _unused_in(people, state)):
            return people
        cells = people.cells.copy()
        cells[:, spare] = ""
        return replace(people, cells=cells)

    document = state.document
    if unused := unused_columns(state):
        table = document.table.only(set(range(len(document.table.header))) - set(unused))
        document = replace(document, sheets=(table,), table=table, undecided=blanked(document.undecided))
    return replace(state, document=document).with_what_if(people=blanked(state.what_if.people))
