"""Where each view of the Data page goes."""

from ...widgets.view import Kit, Page


class DataPage(Page):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
