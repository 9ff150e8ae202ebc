"""Right-to-left names and words among left-to-right ones."""

import pytest

from talking_stones.text import fonts, i18n


@pytest.mark.parametrize("join", [i18n.join_names, i18n.list_names])
@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("names", [["محمد", "Ada", "Ben"], ["محمد", "علي", "שרה"], ["שרה", "Ada"]])
def test_a_list_of_names_runs_from_left_to_right(join, language, names):
    i18n.set_language(language)
    seen = "|".join(run.text for run in fonts.runs(join(names)))
    assert sorted(names, key=seen.index) == names
