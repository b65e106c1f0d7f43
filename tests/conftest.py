import os
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, settings

from model import Dataset

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parents[1]


def pytest_addoption(parser):
    parser.addoption("--soak", type=int, default=250, help="how many random actions the monkey test takes")
    parser.addoption("--soak-seed", type=int, default=1)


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
