"""What PyInstaller would put in the bundle, though the app never uses it."""

import re

MODULES = """
    _pytest hypothesis IPython jinja2 lxml mypy odf openpyxl pkg_resources psutil pygments pytest setuptools sklearn
    _hashlib _ssl sqlite3 statsmodels tkinter xlwt PIL._avif PIL._imagingcms PIL._imagingft PIL._imagingtk PIL._webp
    PySide6.QtDBus PySide6.QtNetwork PySide6.QtOpenGL PySide6.QtTest
    scipy.cluster scipy.integrate scipy.interpolate scipy.ndimage scipy.signal scipy.stats
    numexpr polars pyarrow scipy.io._fast_matrix_market._fmm_core
""".split()  # noqa: SIM905

FILES = re.compile(
    # Plug-ins for embedded screens, QML and rare image formats, what only they link to, and other languages.
    r"Qt6?(Quick|Qml|Pdf|VirtualKeyboard|EglFS|EglFs|Network)|virtualkeyboard|opengl32sw|/sample_data/|libqgtk3"
    r"|plugins/(egldeviceintegrations|generic|tls|networkinformation)/|libq(eglfs|linuxfb|vnc|vkkhrdisplay|minimal)"
    r"|imageformats/(lib)?q(?!svg)|/translations/qt(?!base_zh_CN)"
    # Parts of Windows itself. In a build under Wine, these would be stand-ins.
    r"|(?i:^(api-ms-win-.*|ucrtbase|bcryptprimitives|mscms|icu\w*)\.dll$)"
)
