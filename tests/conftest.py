import os
import sys
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the app's launcher does, before NumPy is imported

import numpy as np
import pytest
from hypothesis import HealthCheck, settings

from model import Dataset, Settings, load

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parents[1]
# One list of fonts for all the tests, though each has a new home folder.
os.environ.setdefault("MPLCONFIGDIR", str(ROOT / "build" / f"matplotlib-{sys.platform}"))
if sys.platform == "win32":  # where offscreen Qt finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))


def pytest_addoption(parser):
    parser.addoption("--soak", type=int, default=250, help="how many random actions the monkey test takes")
    parser.addoption("--soak-seed", type=int, default=1)
    parser.addoption("--fuzz", type=int, default=300, help="how many spoilt files the fuzz test tries")
    parser.addoption("--fuzz-from", type=int, default=0, help="the number, and so the seed, of its first case")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory):
    """Keeps every test, and every program that it starts, out of the real home folder."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("HOME", "USERPROFILE", "LOGIT_LAB_HOME"):
            patch.setenv(name, str(home))
        for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
            patch.delenv(name, raising=False)
        yield home


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def reference():
    folder = ROOT.parent / "shared" / "reference"
    if not folder.is_dir():
        pytest.skip("the reference files may not be redistributed, and ../shared/reference is absent")
    return folder


@pytest.fixture(scope="session")
def make_data():
    def make(seed=0, rows=200):
        random = np.random.default_rng(seed)
        scores = random.uniform(30, 100, (rows, 2)).round(1)
        return Dataset(scores, scores @ (0.09, 0.06) - 9.6 > random.logistic(size=rows))

    return make


@pytest.fixture
def data(make_data):
    return make_data()


@pytest.fixture(scope="session")
def statsmodels_fit():
    import statsmodels.api as sm

    return lambda dataset: sm.Logit(dataset.labels.astype(float), sm.add_constant(dataset.scores)).fit(
        disp=0, tol=1e-12
    )


@pytest.fixture(scope="session")
def make_model():
    """A seeded random model: its table, its data set, its settings, and statsmodels' fit of the same formula."""
    import pandas as pd
    import statsmodels.api as sm
    import statsmodels.formula.api as smf

    def make(seed, rows=600):
        random = np.random.default_rng(seed)
        columns, factors, references = {}, {}, {}
        for name in "abcde"[: random.integers(1, 6)]:
            if random.random() < 0.4:
                levels = ["p", "q", "r", "s"][: random.integers(2, 5)]
                columns[name], references[name] = random.choice(levels, rows), str(random.choice(levels))
                factors[name] = f"C({name}, Treatment('{references[name]}'))"
            else:
                columns[name] = random.normal(random.choice([0, 60]), random.choice([1, 15]), rows)
                factors[name] = name
        frame, names = pd.DataFrame(columns), list(columns)
        signal = pd.get_dummies(frame).astype(float)
        z = ((signal - signal.mean()) / signal.std()) @ random.normal(0, 0.4, signal.shape[1])
        frame["y"] = (z > random.logistic(size=rows)).astype(int)
        pairs = [tuple(map(str, random.choice(names, 2, replace=False)))] if len(names) > 1 and seed % 3 else []
        formula = " + ".join([*factors.values(), *(f"{factors[a]}:{factors[b]}" for a, b in pairs)])
        peer = smf.glm(f"y ~ {formula}", frame, family=sm.families.Binomial()).fit(tol=1e-12)
        return frame, load(frame, names, "y", reference=references), Settings(interactions=pairs), peer

    return make


@pytest.fixture(scope="session")
def ridge_z():
    """z for the rows of `unseen`, from scikit-learn's fit with that λ. The first column of both is the intercept's."""
    from sklearn.linear_model import LogisticRegression

    def fitted(X, y, lam, unseen):
        peer = LogisticRegression(alpha=lam, solver="newton-cholesky", tol=1e-12)
        return peer.fit(X[:, 1:], y).decision_function(unseen[:, 1:])

    return fitted
