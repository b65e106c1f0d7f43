"""The columns that no result needs, which may hold anything, and the work without them."""

from dataclasses import replace

from ..data.people import People
from .document import Document
from .roles import Role, roles_of
from .state import State


def unused_columns(document: Document) -> list[int]:
    """Those with anything in them. Until the table has been understood, there are none."""
    table, roles = document.table, roles_of(document) if len(document.dataset) else []
    return [at for at, role in enumerate(roles) if role is Role.UNUSED and len(table.columns[at].data) > len(table)]


def without_unused(state: State) -> State:
    """For storing: their cells are blank in the table, and in any list that was taken from it."""
    document, unused = state.document, unused_columns(state.document)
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
