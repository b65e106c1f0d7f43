import tomllib


def test_every_package_and_resource_is_listed_for_the_wheel(root):
    """setuptools silently leaves out what is not."""
    setup = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
    packages = {
        ".".join(("logit_lab", *path.parent.relative_to(root).parts))
        for top in ("gui", "model")
        for path in (root / top).rglob("*.py")
    }
    assert packages <= set(setup["packages"])
    for folder in ("data", "resources"):
        listed = {
            path for pattern in setup["package-data"][f"logit_lab.{folder}"] for path in (root / folder).glob(pattern)
        }
        assert listed == set((root / folder).rglob("*"))
