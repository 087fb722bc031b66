"""A record's event and result as the screen shows them. What files hold never changes."""

from collections.abc import Mapping

from game.language import Phrase, tr
from game.profile.opponents import SECOND_PLAYER
from game.profile.shelf.book import OWN_BOOK_GRADES

# Chinese players write a result in words.
_RESULTS = {"1-0": Phrase("1-0"), "0-1": Phrase("0-1"), "1/2-1/2": Phrase("½-½")}
_OWN_EVENTS = {each.template: each for each in (Phrase("Xiangqi game"), Phrase("Jieqi game"))}


def shown_result(result: str) -> str:
    return str(_RESULTS.get(result, result))


def shown_event(event: str) -> str:
    return shown_tags({"Event": event})["Event"]


def shown_tags(tags: Mapping[str, str]) -> dict[str, str]:
    """`tags`, with the result, and an event or a grade of our own, in the current language."""
    shown = {**tags, "Result": shown_result(tags.get("Result", ""))}
    if event := _OWN_EVENTS.get(tags.get("Event", "")):
        has_two_people = SECOND_PLAYER.english_name in (tags.get("Red"), tags.get("Black"))
        shown["Event"] = tr("Two players") if has_two_people else str(event)
    elif (grade := Phrase(tags.get("Event", ""))) in OWN_BOOK_GRADES:
        shown["Event"] = str(grade)
    return shown
