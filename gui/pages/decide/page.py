"""Where each view of the Decide page goes."""

from ...widgets.view import Kit, Page


class DecidePage(Page):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
