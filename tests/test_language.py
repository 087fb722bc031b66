import pytest

from game import language
from game.language import Phrase, tr
from game.rules import Kind
from tools.assets.strings import placeholders, source_strings

SOURCE = source_strings()
TRANSLATED = [code for code in language.codes() if code != language.ENGLISH]


def test_the_four_languages_are_there():
    assert {"en", "vi", "zh-Hans", "zh-Hant"} <= set(language.codes())


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_string_is_missing_or_left_over(code):
    text = language.load(code).text
    assert [english for english in SOURCE if not text.get(english)] == []
    assert [english for english in text if english not in SOURCE] == []


@pytest.mark.parametrize("code", language.codes())
def test_placeholders_match(code):
    pairs = language.load(code).text.items()
    assert [a for a, b in pairs if placeholders(a) != placeholders(b)] == []


def test_a_phrase_follows_the_language_but_a_name_stays_as_it_is():
    piece, winner = Phrase("Your own {piece} is there.", piece=Kind.HORSE), "{name} wins"
    assert str(piece) == "Your own horse is there."
    language.use("zh-Hans")
    assert "马" in str(piece) and "own" not in str(piece)
    assert "horse {x}" in tr(winner, name="horse {x}")


@pytest.mark.parametrize(
    ("locales", "code"),
    [
        (["zh_CN.UTF-8"], "zh-Hans"),
        (["zh_"], "zh-Hans"),
        (["zh-Hant-HK"], "zh-Hant"),
        (["fr_FR", "vi_VN"], "vi"),
        (["C"], "en"),
        ([], "en"),
    ],
)
def test_the_systems_language(locales, code):
    assert language.best_for(locales) == code
