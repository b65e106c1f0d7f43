"""Redraws the icon files from app.svg, and the README's pictures from the real window. It needs a display."""

import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    sys.path.insert(0, str(ROOT))
    from PIL import Image
    from PySide6.QtGui import QIcon
    from PySide6.QtTest import QTest

    from gui.plots.animation import write_gif
    from gui.shell.app import prepare
    from gui.shell.window import Window
    from gui.theme import APP_ICON
    from model.common.progress import unwatched
    from model.data.samples import FOLDER
    from model.session import opening, person, timeline

    app = prepare()
    with tempfile.TemporaryDirectory() as folder:
        QIcon(str(APP_ICON)).pixmap(512).save(large := f"{folder}/icon.png")
        with Image.open(large) as icon:
            for suffix in (".ico", ".icns"):
                icon.save(APP_ICON.with_suffix(suffix))

        window = Window(folder=Path(folder))
        window.show()
        services, controller = window.services, window.services.controller

        def photograph(page: str) -> None:
            controller.show(page=page)
            QTest.qWait(500)
            while not services.jobs.is_idle:
                app.processEvents()
            QTest.qWait(200)
            window.grab().save(str(ROOT / "docs" / f"{page}.png"))

        controller.apply(timeline.at_step, 1)
        photograph("learn")
        write_gif(ROOT / "docs" / "run.gif", controller.state, window.look, unwatched)
        for method, step in (("tnc", 1), ("gd", 60)):
            controller.change_settings(method=method)
            controller.apply(timeline.at_step, step)
        photograph("learn")
        controller.set(opening.sample("tutoring"))
        photograph("data")
        photograph("assess")
        rows = (FOLDER / "tutoring.csv").read_text(encoding="utf-8").splitlines()[2:34]
        people = [f"Student {at},{row.rpartition(',')[0]}" for at, row in enumerate(rows, 1)]
        services.lists.open("\n".join(["Name,Midterm,Tutored,Class", *people]))
        controller.apply(person.typing, 0, "48")
        photograph("decide")
        window.close()


if __name__ == "__main__":
    main()
