"""The columns that no result needs, which may hold anything, and the work without them."""

from dataclasses import replace

from ..data.people import People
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


def without_unused(state: State) -> State:
    """For storing: their cells are blank in the table, and in any list that was taken from it."""
    document, unused = state.document, unused_columns(state)
    if not unused:
        return state
    whole = document.table
    table = whole.only(set(range(len(whole.header))) - set(unused))

    def blanked(people: People | None) -> People | None:
        if people is None or people.path or len(people.header) != len(whole.header):
            return people
        cells = people.cells.copy()
        cells[:, [at for at in unused if people.header[at] in (whole.title(at), "")]] = ""
        return replace(people, cells=cells)

    document = replace(document, sheets=(table,), table=table, undecided=blanked(document.undecided))
    return replace(state, document=document).with_what_if(people=blanked(state.what_if.people))
