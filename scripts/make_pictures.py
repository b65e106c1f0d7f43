"""Redraws the icon files from app.svg, and the README's screenshot and GIF from the real window. It needs a display."""

import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    sys.path.insert(0, str(ROOT))
    from PIL import Image
    from PySide6.QtGui import QIcon
    from PySide6.QtTest import QTest

    from gui.app import prepare
    from gui.plots.animation import write_gif
    from gui.theme import APP_ICON
    from gui.window import Window
    from model.common.progress import unwatched
    from model.session import opening, timeline

    app = prepare()
    with tempfile.TemporaryDirectory() as folder:
        QIcon(str(APP_ICON)).pixmap(512).save(large := f"{folder}/icon.png")
        with Image.open(large) as icon:
            for suffix in (".ico", ".icns"):
                icon.save(APP_ICON.with_suffix(suffix))

        window = Window(folder=Path(folder))
        window.show()
        lab = window.lab

        def settle() -> None:
            QTest.qWait(200)
            while not lab.jobs.is_idle:
                app.processEvents()

        for method, step in (("tnc", 1), ("gd", 60)):
            lab.controller.apply(timeline.with_settings, method=method)
            lab.controller.apply(timeline.at_step, step)
            settle()
        window.grab().save(str(ROOT / "docs" / "window.png"))
        lab.controller.set(opening.sample())
        lab.controller.apply(timeline.starting_badly)
        settle()
        write_gif(ROOT / "docs" / "run.gif", lab.state, lab.look, unwatched)
        window.close()


if __name__ == "__main__":
    main()
