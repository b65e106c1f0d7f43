"""What is closed or replaced gives its memory back."""

import gc
import weakref

import pytest
from matplotlib import font_manager

from gui.shell import memory
from model.session.display import PAGES, TABS


@pytest.mark.parametrize("other", ["sample:ring", "new"])
@pytest.mark.parametrize("then", ["stepForward", "theme:dark"])
def test_no_view_keeps_a_file_that_was_closed(user, write_data, qtbot, then, other):
    user.open(write_data())
    user.services.lists.open(write_data())
    user.choose(*(f"{page}Page" for page in PAGES), *(f"tab:{tab}" for tab in reversed(TABS)), then)
    closed = weakref.ref(user.state.dataset)
    user.choose(other)

    def is_released():
        user.breathe()
        gc.collect()
        return closed() is None

    qtbot.waitUntil(is_released, timeout=10_000)


def test_a_replaced_plot_is_swept_up_only_once_the_window_is_quiet(user, monkeypatch):
    monkeypatch.setattr(memory, "DUE", 0)
    sweeper, replaced = user.services.findChild(memory.Sweeper), weakref.ref(user.canvas.figure)
    sweeper.stop()
    gc.collect()
    user.choose("theme:dark")
    user.services.player.play()
    sweeper.timeout.emit()
    assert replaced() is not None
    user.choose("restart")
    sweeper.timeout.emit()
    assert replaced() is None


def test_the_glyphs_that_pdfs_used_are_swept_up(user, tmp_path):
    user.pick("export:data", tmp_path / "data.pdf")
    assert font_manager._get_font.cache_info().currsize
    memory.sweep()
    assert not font_manager._get_font.cache_info().currsize


@pytest.mark.parametrize("command", ["play", "swapClasses"])
def test_no_service_keeps_a_file_that_was_closed(user, write_data, command):
    user.open(write_data())
    closed = weakref.ref(user.state.dataset)
    user.choose(command, "sample:ring")
    user.window.repaint()
    gc.collect()
    assert closed() is None
