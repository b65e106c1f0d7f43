import ast
import json
import subprocess
import sys

import numpy as np
import pytest

from scripts.bundle import notices, unused, user_path


def libraries_imported_by(files):
    """Each import statement that is not of the app's own code, wherever in a file it stands."""
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level):
                statement = ast.unparse(node)
                if statement.split()[1].split(".")[0] not in {"gui", "model", *sys.stdlib_module_names}:
                    yield statement


def test_the_app_imports_nothing_that_the_bundle_leaves_out(root):
    statements = set(libraries_imported_by([*root.glob("gui/**/*.py"), *root.glob("model/**/*.py")]))
    assert "import numpy as np" in statements
    program = ["import sys", f"sys.modules.update(dict.fromkeys({unused.MODULES}))", *sorted(statements)]
    done = subprocess.run([sys.executable, "-"], input="\n".join(program), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_parts_of_windows_are_left_out_but_not_what_qt_needs():
    left_out = ["ucrtbase.dll", "icuuc.dll", "icudt78.dll", "bcryptprimitives.dll", "api-ms-win-crt-math-l1-1-0.dll"]
    kept = ["VCRUNTIME140.dll", "PySide6/Qt6Gui.dll", "PySide6/plugins/platforms/qwindows.dll", "libicuuc.so.73"]
    assert [name for name in left_out + kept if unused.FILES.search(name)] == left_out


@pytest.mark.parametrize("name", ["LICENSE.txt", "LICENSE_PYTHON.txt"])
def test_pythons_licence_is_found_under_either_name(tmp_path, name):
    (tmp_path / name).write_text("PSF")
    notices.write(tmp_path / "out", {"Python": notices.of_python(tmp_path / "Lib", tmp_path)})
    assert (tmp_path / "out" / "Python" / name).read_text() == "PSF"


def test_a_missing_licence_ends_the_build(tmp_path):
    with pytest.raises(SystemExit, match="for Python, zlib,"):
        notices.write(tmp_path / "out", {"Python": notices.of_python(tmp_path), "zlib": [tmp_path / "copyright"]})


def test_licences_of_one_name_are_all_kept(tmp_path):
    files = [tmp_path / part / "LICENSE" for part in ("lapack", "random")]
    for file in files:
        file.parent.mkdir()
        file.write_text(file.parent.name)
    notices.write(tmp_path / "out", {"numpy": files})
    assert {file.read_text() for file in (tmp_path / "out" / "numpy").iterdir()} == {"lapack", "random"}


def test_a_modules_licence_is_its_packages():
    ((name, files),) = notices.of_packages(["numpy.linalg", "json", "PySide6.QtCore"]).items()
    assert name == f"numpy-{np.__version__}"
    assert any(b"NumPy Developers" in file.read_bytes() for file in files)


def test_only_conda_packages_that_are_bundled_need_a_licence(tmp_path):
    (tmp_path / "conda-meta").mkdir()
    for name in ("zlib", "tk"):
        (licences := tmp_path / name / "info" / "licenses").mkdir(parents=True)
        (licences / "LICENSE").touch()
        record = {"name": name, "files": [f"Library/bin/{name}.dll"], "extracted_package_dir": str(tmp_path / name)}
        (tmp_path / "conda-meta" / f"{name}.json").write_text(json.dumps(record))
    found = notices.of_conda_packages(tmp_path, {tmp_path / "Library" / "bin" / "zlib.dll"})
    assert found == {"system/zlib": [tmp_path / "zlib" / "info" / "licenses" / "LICENSE"]}


@pytest.mark.parametrize("path", ["", r"%USERPROFILE%\bin;", r"C:\演示 Lab 2;;D:\tools"])
def test_the_path_gains_the_folder_once_and_is_put_back_exactly(path):
    folder = r"C:\演示 Lab"
    added = user_path.edited(path, folder, is_wanted=True)
    assert added.split(";")[0] == folder
    assert user_path.edited(added, folder, is_wanted=True) == added
    assert user_path.edited(added, folder.upper() + "\\", is_wanted=False) == path
