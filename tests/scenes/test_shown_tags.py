"""Chinese shows results and assessments in words, while files keep their signs."""

import pytest

from game import language
from game.records import read_games
from game.scenes.places import ToReplay
from game.scenes.seats import unnamed_seats
from game.scenes.shown_tags import shown_tags
from tests.scenes.helpers import speak

GAME = b'[Event "Xiangqi game"] [Result "1-0"] 1. h2e2 $14 h9g7 $18 1-0'


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("zh-Hans", ["人机对局 · 红胜", "红稍优", "红胜势", "轮到红方"]),
        ("zh-Hant", ["人機對局 · 紅勝", "紅稍優", "紅勝勢", "輪到紅方"]),
        ("en", ["Xiangqi game · 1-0", "+/=", "+-"]),
    ],
)
def test_the_screen_has_the_players_words_and_a_copy_has_the_signs(pilot, clipboard, code, words):
    speak(pilot, code)
    pilot.go(ToReplay(next(read_games(GAME)), unnamed_seats()))
    assert [each for each in words if each not in pilot.words()] == []
    pilot.key("ctrl+c")
    copied = next(read_games(clipboard[1].encode()))
    assert (copied.tags["Event"], copied.tags["Result"]) == ("Xiangqi game", "1-0")
    assert "$14" in clipboard[1] and "$18" in clipboard[1]


def test_only_our_own_event_is_translated_and_two_people_are_not_called_a_machine():
    language.use("zh-Hans")
    assert shown_tags({"Event": "Xiangqi game", "Black": "Player 2"})["Event"] == "双人对弈"
    assert shown_tags({"Event": "Draw", "Result": "*"}) == {"Event": "Draw", "Result": "*"}
    assert shown_tags({"Event": "Grade 2: Adept"})["Event"] == "第二级：能手"
