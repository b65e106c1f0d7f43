"""Where each view of the Assess page goes."""

from ...widgets.view import Kit, Page


class AssessPage(Page):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
