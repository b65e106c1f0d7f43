"""Users' text, cut to the length of a label."""

import pytest

from model.common.numbers import shorten


@pytest.mark.parametrize("most", range(12, 60, 7))
def test_two_classes_of_a_long_name_still_differ(most):
    passed, failed = (shorten(f"Result of the\nfinal examination in June = {word}", most) for word in ("Pass", "Fail"))
    assert (passed[-7:], failed[-7:]) == (" = Pass", " = Fail") and len(passed) <= most and "\n" not in passed


def test_other_text_loses_its_middle_or_a_lone_word_its_end():
    assert (shorten("Hours of study", 8), shorten("a  b"), shorten("x" * 10**6, 4)) == ("Hou…tudy", "a b", "xxx…")
