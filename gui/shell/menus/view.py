"""The View and Help menus."""

from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from model.common.language import phrase, tr
from model.session.display import PAGES, SIGMOID_VIEWS, TABS, VIEWS

from ...plots import PLOTS
from ...services import desktop_entry
from .. import dialogs
from ..services import Services
from .commands import Commands

PAGE_WORDS = {
    "data": (phrase("Data"), phrase("What is in the file, and what is used for what")),
    "learn": (phrase("Learn"), phrase("How the model finds its weights")),
    "assess": (phrase("Assess"), phrase("How good the model is, and what it says")),
    "decide": (phrase("Decide"), phrase("One person, or a whole class")),
}
TAB_WORDS = {
    "formulas": (phrase("Formulas"), phrase("The formulas, with this step’s numbers in them")),
    "sigmoid": (phrase("Sigmoid"), phrase("Every row on the curve, and what it costs")),
    "landscape": (phrase("Landscape"), phrase("The cost as a map, with each run’s path")),
    "races": (phrase("Races"), phrase("Compare methods and learning rates")),
    "check": (phrase("Check"), phrase("Check my work: is my own number right, and if not, why?")),
}


def _tabs_spotlight(services: Services) -> str:
    """In a lesson, choosing a tab brings back every card, or on the projector takes the place of the one."""
    return "tabs" if services.preferences.is_projector else ""


def fill_view(bar: Commands, menu: QMenu, services: Services) -> None:
    controller, add = services.controller, partial(bar.add, menu)

    def next_tab() -> None:
        controller.show(tab=TABS[(TABS.index(controller.state.display.tab) + 1) % len(TABS)])

    for number, page in enumerate(PAGES, 1):
        title, tip = map(tr, PAGE_WORDS[page])
        is_shown = partial(lambda page, state: state.display.page == page, page)
        add(f"{page}Page", title, f"Ctrl+{number}; F{5 + number}", lambda: None, tip, on=is_shown, page=page)
    menu.addSeparator()
    for number, tab in enumerate(TABS, 1):
        title, tip = map(tr, TAB_WORDS[tab])
        is_shown = partial(lambda tab, state: state.display.tab == tab, tab)
        add(
            f"tab:{tab}",
            title,
            str(number),
            lambda: None,
            tip,
            on=is_shown,
            page="learn",
            tab=tab,
            spotlight=_tabs_spotlight(services),
        )
    add("nextTab", tr("Next tab"), "T", next_tab, page="learn", spotlight=_tabs_spotlight(services))
    _add_plot_options(bar, menu.addMenu(tr("Plot options")), services)
    menu.addSeparator()
    _add_looks(bar, menu, services)


def _add_plot_options(bar: Commands, menu: QMenu, services: Services) -> None:
    switch, focus = partial(bar.add_switch, menu, page="learn"), partial(bar.add_focus, menu, page="learn")
    for card, text, keys in (
        ("data", tr("Enlarge the data plot"), "E"),
        ("cost", tr("Enlarge the cost curve"), "C"),
        ("tabs", tr("Enlarge the tab"), "Shift+T"),
    ):
        is_enlarged = partial(lambda card, state: state.display.enlarged == card, card)
        bar.add(
            menu,
            f"enlarged:{card}",
            text,
            keys,
            partial(services.controller.toggle_enlarged, card),
            on=is_enlarged,
            page="learn",
        )
    menu.addSeparator()
    focus("across", tr("Across"), "X", tr("The predictor that goes across the plot"))
    focus("up", tr("Up"), "Y", tr("What goes up the plot"))
    switch(
        "hideBest",
        tr("Hide the best fit"),
        "",
        "hides_best",
        tr("Leave out the dashed line, until the class has tried"),
    )
    tip = tr("Also draw the straight line that least squares fits to the 0s and 1s")
    switch("leastSquares", tr("Least squares"), "", "shows_least_squares", tip)
    menu.addSeparator()
    for view in SIGMOID_VIEWS:
        is_shown = partial(lambda view, state: state.display.sigmoid_view == view, view)
        bar.add(
            menu,
            f"sigmoid:{view}",
            tr(PLOTS[view]),
            "",
            lambda: None,
            on=is_shown,
            spotlight=_tabs_spotlight(services),
            **VIEWS[view],
        )
    menu.addSeparator()
    tip = tr("Plot against passes over the data instead of steps")
    switch("byEvaluations", tr("By evaluations"), "", "by_evaluations", tip, tab="races")
    switch(
        "asGap",
        tr("Gap to best"),
        "",
        "as_gap",
        tr("Plot the distance from the best cost, on a log scale"),
        tab="races",
    )
    switch("surface", tr("3-D"), "", "is_3d", tr("A surface that you can turn by dragging"), tab="landscape")
    focus("plane", tr("Plane"), "", tr("The two weights that vary"), tab="landscape")


def _add_looks(bar: Commands, menu: QMenu, services: Services) -> None:
    controller, preferences, add = services.controller, services.preferences, partial(bar.add, menu)

    def toggle_projector() -> None:
        display, is_lesson = controller.state.display, controller.state.lesson is not None
        controller.show(shows_more=display.shows_more and is_lesson, names=False if display.names is False else None)
        preferences.set_projector(not preferences.is_projector)

    def toggle_names() -> None:
        shows = not controller.state.display.shows_names(preferences.is_projector)
        controller.show(names=shows if shows == preferences.is_projector else None)

    keys = "F5; Esc" if preferences.is_projector else "F5"
    add("projector", tr("Projector mode"), keys, toggle_projector, on=lambda _: preferences.is_projector)
    add(
        "hideNames",
        tr("Hide names"),
        "H",
        toggle_names,
        on=lambda state: not state.display.shows_names(preferences.is_projector),
    )
    add("larger", tr("Larger text"), "Ctrl++; Ctrl+=", partial(preferences.resize_text, 1))
    add("smaller", tr("Smaller text"), "Ctrl+-", partial(preferences.resize_text, -1))
    add("usualSize", tr("Usual text size"), "Ctrl+0", partial(preferences.resize_text, 0))
    system = tr("Follow the system")
    for key, title, choices in (
        ("theme", tr("Theme"), {"system": system, "light": tr("Light"), "dark": tr("Dark")}),
        ("language", tr("Language"), {"system": system, "en": "English", "zh_CN": "简体中文"}),
    ):
        submenu, group = menu.addMenu(title), QActionGroup(bar)
        for value, text in choices.items():
            action = group.addAction(
                bar.add(submenu, f"{key}:{value}", text, "", partial(preferences.choose, key, value))
            )
            action.setCheckable(True)
            action.setChecked(preferences.get(key, "system") == value)


def fill_help(bar: Commands, menu: QMenu, services: Services) -> None:
    window, look, add = bar.window(), services.preferences.look, partial(bar.add, menu)
    add("shortcuts", tr("Keyboard shortcuts"), "F1", partial(dialogs.shortcuts, window, look, bar.by_name.values()))
    listed = add(
        "desktopEntry", tr("Show in the application menu"), "", partial(desktop_entry.toggle, services.notices)
    )
    listed.setCheckable(True)
    listed.setVisible(desktop_entry.IS_OFFERED)
    menu.aboutToShow.connect(lambda: listed.setChecked(desktop_entry.is_installed()))
    add("about", tr("About Logit Lab"), "", partial(dialogs.about, window, look)).setMenuRole(
        QAction.MenuRole.AboutRole
    )
