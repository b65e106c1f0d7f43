"""Every command, with its menu, shortcut and tooltip. Buttons and Help are made from these."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QMenuBar, QWidget

from model.language import tr
from model.optimisers import METHODS
from model.samples import SAMPLES
from model.session import editing, lessons, narration, storage, timeline, what_if
from model.session.state import State

from . import desktop_entry, views
from .lab import Lab
from .plots.pictures import PLOTS
from .views import dialogs
from .widgets import literal

Test = Callable[[State], object]


def _has_fit(state: State) -> bool:
    return state.fit is not None


def _has_selection(state: State) -> bool:
    return state.selected is not None


class MenuBar(QMenuBar):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab.window)
        self._lab = lab
        self._enabled: dict[QAction, Test] = {}
        self._checked: dict[QAction, Test] = {}
        lab.actions = {}
        self._fill_file(self.addMenu(tr("&File")))
        self._fill_edit(self.addMenu(tr("&Edit")))
        self._fill_run(self.addMenu(tr("&Run")))
        self._fill_model(self.addMenu(tr("&Model")))
        self._fill_what_if(self.addMenu(tr("&What if")))
        self._fill_lessons(self.addMenu(tr("&Lessons")))
        self._fill_view(self.addMenu(tr("&View")))
        self._fill_help(self.addMenu(tr("&Help")))
        lab.controller.changed.connect(self._follow_state)
        self._follow_state()

    def _follow_state(self) -> None:
        state = self._lab.state
        for action, test in self._enabled.items():
            action.setEnabled(bool(test(state)))
        for action, test in self._checked.items():
            action.setChecked(bool(test(state)))

    def _add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        keys: str,
        do: Callable[[], object],
        tip: str = "",
        when: Test | None = None,
        on: Test | None = None,
    ) -> QAction:
        action = QAction(text, self, objectName=name, checkable=on is not None)
        action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip((tip or text.rstrip("…")) + f"  ({shortcut})" * bool(shortcut))
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(lambda: (do(), on and self._follow_state()))
        menu.addAction(action)
        self._lab.actions[name] = action
        if when:
            self._enabled[action] = when
        if on:
            self._checked[action] = on
        return action

    def _add_switch(self, menu: QMenu, name: str, text: str, keys: str, field: str, tip: str, view: str = "") -> None:
        def flip() -> None:
            state = self._lab.state
            self._lab.controller.update(**{field: not getattr(state, field)}, view=view or state.view)

        self._add(menu, name, text, keys, flip, tip, on=lambda state: getattr(state, field))

    def _add_focus(
        self, menu: QMenu, name: str, text: str, keys: str, tip: str, view: str = "", more: bool = False
    ) -> None:
        """A command that takes the keyboard to the control called `name`."""

        def focus() -> None:
            if view or more:
                state = self._lab.state
                self._lab.controller.update(view=view or state.view, shows_more=more or state.shows_more)
            control = self._lab.window.findChildren(QWidget, name)[-1]
            control.setFocus(Qt.FocusReason.ShortcutFocusReason)
            if isinstance(control, QLineEdit):
                control.selectAll()
            elif isinstance(control, QComboBox) and control.isVisible():
                control.showPopup()

        self._add(menu, f"{name}Focus", text, keys, focus, tip)

    def _fill_file(self, menu: QMenu) -> None:
        documents, exports, add = self._lab.documents, self._lab.exports, partial(self._add, menu)
        add("new", tr("New empty plot"), "Ctrl+N", documents.start_blank)
        add(
            "open",
            tr("Open…"),
            "Ctrl+O",
            documents.choose_and_open,
            tr("Open a table of scores, or saved work"),
        )
        recent = menu.addMenu(tr("Open recent"))
        recent.aboutToShow.connect(partial(self._fill_recent, recent))
        samples = menu.addMenu(tr("Open a sample"))
        for key, title in SAMPLES.items():
            self._add(samples, f"sample:{key}", tr(title), "", partial(documents.open_sample, key))
        self._add_focus(menu, "source", tr("Switch data"), "Ctrl+Shift+O", tr("Samples and recent files"))
        menu.addSeparator()
        add("save", tr("Save"), "Ctrl+S", documents.save)
        add("saveAs", tr("Save as…"), "Ctrl+Shift+S", documents.save_as)
        menu.addSeparator()
        saving, copying = menu.addMenu(tr("Export a plot")), menu.addMenu(tr("Copy a plot"))
        for name, title in PLOTS.items():
            is_main = name == "data"
            self._add(saving, f"export:{name}", tr(title) + "…", "Ctrl+P" * is_main, partial(exports.plot, name))
            self._add(copying, f"copy:{name}", tr(title), "Ctrl+Shift+C" * is_main, partial(exports.copy_plot, name))
        add(
            "exportGif",
            tr("Export the run as a GIF…"),
            "Ctrl+G",
            exports.animation,
            when=lambda state: state.run,
        )
        add(
            "exportHistory",
            tr("Export the run’s history…"),
            "",
            exports.history,
            when=lambda state: state.run,
        )
        add("exportData", tr("Export the data…"), "Ctrl+Shift+E", exports.data, tr("Save the rows as CSV"))
        add("exportScript", tr("Export a Python script…"), "", exports.script, when=_has_fit)
        menu.addSeparator()
        add("quit", tr("Quit"), "Ctrl+Q", self._lab.window.close).setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        preferences = self._lab.preferences
        for path in preferences.recent:
            menu.addAction(literal(path.name)).triggered.connect(
                lambda _=False, path=path: self._lab.documents.open(path)
            )
        menu.addSeparator()
        menu.addAction(tr("Clear this list")).triggered.connect(lambda: preferences.set("recent", ""))

    def _fill_edit(self, menu: QMenu) -> None:
        lab, apply, add = self._lab, self._lab.controller.apply, partial(self._add, menu)

        def on_selection(change: Callable[[State, int], State]) -> Callable[[], None]:
            return lambda: apply(change, lab.state.selected or 0)

        def has_table(state: State) -> object:
            path = state.origin.path
            return state.origin.tables or (path and path.suffix.lower() != storage.SUFFIX)

        add("undo", tr("Undo"), "Ctrl+Z", partial(apply, editing.undone), when=lambda state: state.undo)
        add(
            "redo",
            tr("Redo"),
            "Ctrl+Shift+Z; Ctrl+Y",
            partial(apply, editing.redone),
            when=lambda state: state.redo,
        )
        menu.addSeparator()
        add("paste", tr("Paste cells as data"), "Ctrl+V", lab.documents.paste)
        add("columns", tr("Choose columns…"), "Ctrl+K", lab.documents.choose_columns, when=has_table)
        add(
            "rename",
            tr("Rename…"),
            "F2",
            partial(dialogs.rename, lab),
            tr("Rename the columns, or swap the classes"),
        )
        menu.addSeparator()
        self._add_switch(
            menu,
            "edit",
            tr("Edit points"),
            "Ctrl+E",
            "is_editing",
            tr("Add, drag, relabel and delete points"),
        )
        add(
            "addPoint",
            tr("Add a point at the star"),
            "Ins; Ctrl+Shift+A",
            partial(apply, editing.with_applicant_added),
            when=lambda state: state.applicant,
        )
        add(
            "relabel",
            tr("Relabel the selected point"),
            "Ctrl+R",
            on_selection(editing.with_point_relabelled),
            when=_has_selection,
        )
        add(
            "delete",
            tr("Delete the selected point"),
            "Del",
            on_selection(editing.with_point_deleted),
            when=lambda state: state.is_editing and _has_selection(state),
        )
        self._add_switch(
            menu,
            "addsPositive",
            tr("New points are positive"),
            "Ctrl+Shift+R",
            "adds_positive",
            tr("The class of the points that you add"),
        )

    def _fill_run(self, menu: QMenu) -> None:
        lab, apply, add = self._lab, self._lab.controller.apply, partial(self._add, menu)

        def played(change: Callable[[State], State]) -> Callable[[], object]:
            return lambda: (apply(change), lab.player.play())

        def paused(change: Callable[[State, int], State], value: int) -> Callable[[], object]:
            return lambda: (lab.player.pause(), apply(change, value))

        def remedy() -> None:
            if found := narration.status(lab.state)[1]:
                played(lambda state: timeline.remedied(state, found))()

        def can_run(state: State) -> bool:
            return not state.obstacle

        add("play", tr("Play"), "Space", lab.player.toggle, tr("Play or pause the run"), can_run)
        add("stepForward", tr("Step"), "Right", paused(timeline.stepped, 1), tr("Take one step"), can_run)
        add("stepBack", tr("Back"), "Left", paused(timeline.stepped, -1), tr("Go back one step"), can_run)
        add("restart", tr("Restart"), "Home", paused(timeline.at_step, 0), tr("Go back to step 0"))
        add("toEnd", tr("Skip to the end"), "End", paused(timeline.at_step, timeline.END), when=can_run)
        add("showBest", tr("Show the best fit"), "B", partial(apply, timeline.showing_best), when=_has_fit)
        self._add_focus(menu, "timeline", tr("Timeline"), "Ctrl+J", tr("Drag to any step"))
        add("faster", tr("Faster"), "]", partial(lab.player.change_speed, 1))
        add("slower", tr("Slower"), "[", partial(lab.player.change_speed, -1))
        self._add_focus(menu, "speed", tr("Speed"), "Ctrl+Shift+J", tr("How fast the run plays"))
        menu.addSeparator()
        add(
            "runTnc",
            tr("Run TNC"),
            "Ctrl+T",
            played(timeline.running_tnc),
            tr("Play SciPy’s truncated Newton method"),
            can_run,
        )
        add(
            "raceMethods",
            tr("Race all methods"),
            "Ctrl+Shift+M",
            played(timeline.racing_methods),
            when=can_run,
        )
        add(
            "raceRates",
            tr("Compare learning rates"),
            "Ctrl+Shift+L",
            played(timeline.racing_rates),
            when=can_run,
        )
        self._add_switch(
            menu,
            "together",
            tr("Play together"),
            "Ctrl+Shift+T",
            "is_racing",
            tr("Move every run with the timeline"),
        )
        add(
            "clearRuns",
            tr("Clear other runs"),
            "Ctrl+Shift+X",
            partial(apply, timeline.without_other_lanes),
            when=lambda state: state.lanes[1:],
        )
        menu.addSeparator()
        add(
            "remedy",
            tr("Apply the remedy"),
            "Ctrl+Return",
            remedy,
            when=lambda state: narration.status(state)[1],
        )
        add("stop", tr("Stop computing"), "Ctrl+.", lab.jobs.cancel_newest)

    def _fill_model(self, menu: QMenu) -> None:
        lab, add, focus = self._lab, partial(self._add, menu), partial(self._add_focus, menu)

        def change(**changes: object) -> None:
            lab.controller.apply(timeline.with_settings, **changes)

        methods = menu.addMenu(tr("Method"))
        for key, method in METHODS.items():
            self._add(
                methods,
                f"method:{key}",
                tr(method.title),
                "",
                partial(change, method=key),
                on=partial(lambda key, state: state.settings.method == key, key),
            )
        focus("method", tr("Choose a method"), "Ctrl+M", tr("The optimiser"))
        focus("alpha", tr("Learning rate α"), "Ctrl+L", tr("How far each step of descent goes"))
        add(
            "scale",
            tr("Scale scores"),
            "Ctrl+U",
            lambda: change(scale=not lab.state.settings.scale),
            tr("Standardise each score before training"),
            on=lambda state: state.settings.scale,
        )
        menu.addSeparator()
        self._add_switch(
            menu,
            "more",
            tr("More"),
            "Ctrl+,",
            "shows_more",
            tr("Curved boundaries, λ, the start and the step limit"),
        )
        focus(
            "degree",
            tr("Degree"),
            "Ctrl+D",
            tr("The highest power of the scores; 1 is a straight line"),
            more=True,
        )
        focus(
            "lam",
            tr("Regularisation λ"),
            "Ctrl+Shift+D",
            tr("A penalty on large weights, which smooths the boundary"),
            more=True,
        )
        focus("start", tr("Start from"), "Ctrl+Shift+B", tr("The θ at step 0"), more=True)
        focus(
            "steps",
            tr("Step limit"),
            "Ctrl+Shift+N",
            tr("A run ends here if it has not converged"),
            more=True,
        )
        menu.addSeparator()
        focus(
            "theta",
            tr("Type your own θ"),
            "Ctrl+I",
            tr("In the file’s units, the intercept first"),
            view="own",
        )
        add(
            "startHere",
            tr("Start from this θ"),
            "Ctrl+Shift+I",
            partial(lab.controller.apply, timeline.starting_here),
            when=_has_fit,
        )
        add(
            "badGuess",
            tr("Start from a bad guess"),
            "Ctrl+B",
            partial(lab.controller.apply, timeline.starting_badly),
            when=_has_fit,
        )
        add("zeros", tr("Start from zeros"), "Ctrl+Shift+0", partial(change, start=None))
        add(
            "copyWorking",
            tr("Copy the arithmetic"),
            "Ctrl+Shift+W",
            partial(dialogs.copy_working, lab),
            when=_has_fit,
        )
        menu.addSeparator()
        focus(
            "threshold",
            tr("Threshold"),
            "Ctrl+Shift+H",
            tr("The probability from which the verdict is positive"),
            view="results",
        )
        add(
            "holdout",
            tr("Hold out 30% for testing"),
            "Ctrl+Shift+U",
            lambda: change(holdout=0.0 if lab.state.settings.holdout else 0.3),
            tr("Train on the other rows, and test on these"),
            on=lambda state: state.settings.holdout,
        )

    def _fill_what_if(self, menu: QMenu) -> None:
        lab, apply, add = self._lab, self._lab.controller.apply, partial(self._add, menu)
        tip = tr("Type a score; Up and Down nudge it")
        self._add_focus(menu, "score1", tr("First score"), "Ctrl+F", tip)
        self._add_focus(menu, "score2", tr("Second score"), "Ctrl+Shift+F", tip)
        nudges = menu.addMenu(tr("Nudge the star"))
        for key, text, axis, direction in (
            ("Left", tr("Left"), 0, -1),
            ("Right", tr("Right"), 0, 1),
            ("Up", tr("Up"), 1, 1),
            ("Down", tr("Down"), 1, -1),
        ):
            self._add(nudges, f"nudge{key}", text, f"Shift+{key}", partial(apply, what_if.nudged, axis, direction))
        menu.addSeparator()
        add(
            "pin",
            tr("Pin this applicant"),
            "Ctrl+Shift+P",
            partial(apply, what_if.with_applicant_pinned),
            when=lambda state: state.applicant,
        )
        add(
            "openList",
            tr("Open a list…"),
            "Ctrl+Alt+O",
            lab.documents.choose_list,
            tr("Decide rows that have no outcome"),
        )
        add("pasteList", tr("Paste a list"), "Ctrl+Shift+V", lab.documents.paste_list)
        add(
            "undecided",
            tr("Decide this file’s rows with no outcome"),
            "Ctrl+Alt+U",
            lambda: lab.controller.update(applicants=lab.state.origin.undecided, view="whatif"),
            when=lambda state: state.origin.undecided,
        )
        add(
            "exportDecisions",
            tr("Save the decisions…"),
            "Ctrl+Alt+S",
            lab.exports.decisions,
            when=lambda state: state.fit and (state.applicants or state.pinned),
        )
        add(
            "clearList",
            tr("Clear the list"),
            "Ctrl+Alt+X",
            partial(apply, what_if.without_list),
            when=lambda state: state.applicants or state.pinned,
        )

    def _fill_lessons(self, menu: QMenu) -> None:
        guide, add = self._lab.guide, partial(self._add, menu)
        for number, (key, lesson) in enumerate(lessons.lessons().items(), 1):
            add(f"lesson:{key}", f"{number}. {tr(lesson.title)}", f"Alt+{number}", partial(guide.open, key))
        menu.addSeparator()
        add(
            "next",
            tr("Next"),
            "PgDown",
            partial(guide.turn, 1),
            tr("The next page of a lesson, or else the next step"),
        )
        add(
            "previous",
            tr("Previous"),
            "PgUp",
            partial(guide.turn, -1),
            tr("The previous page of a lesson, or else the previous step"),
        )
        add(
            "leaveLesson",
            tr("Leave the lesson"),
            "Ctrl+W",
            guide.leave,
            tr("Go back to your own work"),
            lambda state: state.lesson,
        )

    def _fill_view(self, menu: QMenu) -> None:
        lab, preferences, add = self._lab, self._lab.preferences, partial(self._add, menu)
        for number, (key, panel) in enumerate(views.PANELS.items(), 1):
            add(
                f"view:{key}",
                tr(panel.title),
                str(number % 10),
                partial(lab.controller.update, view=key),
                tr(panel.tip),
                on=partial(lambda key, state: state.view == key, key),
            )
        options = menu.addMenu(tr("Plot options"))
        self._add_switch(
            options,
            "byEvaluations",
            tr("By evaluations"),
            "Ctrl+Alt+E",
            "by_evaluations",
            tr("Plot against passes over the data instead of steps"),
            "races",
        )
        self._add_switch(
            options,
            "asGap",
            tr("Gap to best, log scale"),
            "Ctrl+Alt+G",
            "as_gap",
            tr("Plot the distance from the best cost"),
            "races",
        )
        self._add_switch(
            options,
            "surface",
            tr("3-D"),
            "Ctrl+Alt+3",
            "is_3d",
            tr("A surface that you can turn by dragging"),
            "landscape",
        )
        self._add_focus(
            options, "plane", tr("Plane"), "Ctrl+Alt+P", tr("The two parameters that vary"), view="landscape"
        )
        self._add_switch(
            options,
            "setAside",
            tr("Rows set aside"),
            "Ctrl+Alt+A",
            "lists_set_aside",
            tr("List the lines that were not used"),
            "data",
        )
        menu.addSeparator()
        add(
            "projector",
            tr("Projector mode"),
            "F5; Esc" if lab.look.is_projector else "F5",
            lambda: preferences.set_projector(not preferences.is_projector),
            on=lambda _: preferences.is_projector,
        )
        add("larger", tr("Larger text"), "Ctrl++; Ctrl+=", partial(preferences.resize_text, 1))
        add("smaller", tr("Smaller text"), "Ctrl+-", partial(preferences.resize_text, -1))
        add("usualSize", tr("Usual text size"), "Ctrl+0", partial(preferences.resize_text, 0))
        system = tr("Follow the system")
        for key, title, choices in (
            ("theme", tr("Theme"), {"system": system, "light": tr("Light"), "dark": tr("Dark")}),
            ("language", tr("Language"), {"system": system, "en": "English", "zh_CN": "简体中文"}),
        ):
            submenu, group = menu.addMenu(title), QActionGroup(self)
            for value, text in choices.items():
                action = group.addAction(
                    self._add(submenu, f"{key}:{value}", text, "", partial(preferences.choose, key, value))
                )
                action.setCheckable(True)
                action.setChecked(preferences.get(key, "system") == value)

    def _fill_help(self, menu: QMenu) -> None:
        lab, add = self._lab, partial(self._add, menu)
        add("shortcuts", tr("Keyboard shortcuts"), "F1", partial(dialogs.shortcuts, lab))
        listed = add("desktopEntry", tr("Show in the application menu"), "", partial(desktop_entry.toggle, lab.notices))
        listed.setCheckable(True)
        menu.aboutToShow.connect(lambda: listed.setChecked(desktop_entry.is_installed()))
        add("about", tr("About Logit Lab"), "", partial(dialogs.about, lab)).setMenuRole(QAction.MenuRole.AboutRole)
