from model import load
from model.data.samples import SAMPLES, load_sample, sample_path
from scripts.make_samples import samples


def test_samples_match_their_script_and_read_the_same_as_files():
    assert samples().keys() == SAMPLES.keys()
    for key, text in samples().items():
        assert sample_path(key).read_text(encoding="utf-8") == text
        assert load(sample_path(key), SAMPLES[key].choice.features).scores.tolist() == load_sample(key).scores.tolist()
