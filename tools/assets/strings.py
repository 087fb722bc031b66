"""List what a language lacks, as lines to paste in: `python -m tools.assets.strings CODE`."""

import argparse
import ast
import dataclasses
import json
import sys
from collections.abc import Iterator
from string import Formatter

from game import language
from game.bot import characters
from game.coach.talk.talker import lines_by_face
from game.modes.campaign import stages as campaign
from game.modes.campaign.briefings import briefings
from game.modes.endgames import endgames
from game.modes.lessons import lessons, reference
from game.modes.stratagems import cards
from game.modes.stratagems.run.roster import roster
from game.openings import ecco
from game.rules import Kind, Reason, Side
from game.rules.setup import Flaw
from game.system.paths import PACKAGE


def source_strings() -> dict[str, str]:
    """Every English string that a player can see, and where it first stands."""
    found: dict[str, str] = {}
    for place, text in all_strings():
        found.setdefault(text, place)
    return found


def texts_in(data: object) -> Iterator[str]:
    """The English of every phrase within some of the game's data, such as its lessons."""
    if isinstance(data, language.Phrase):
        yield data.template
    elif isinstance(data, list | tuple):
        for part in data:
            yield from texts_in(part)
    elif isinstance(data, dict):
        yield from texts_in(list(data.values()))
    elif dataclasses.is_dataclass(data):
        yield from texts_in([getattr(data, field.name) for field in dataclasses.fields(data)])


def placeholders(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def all_strings() -> Iterator[tuple[str, str]]:
    """Each place where a string stands, with the string."""
    for words in (Side, Kind, Reason, Flaw):
        yield from (("rules", word.value) for word in words)
    yield from (("rules", f"{side} {kind}") for side in Side for kind in Kind)
    for path in sorted(PACKAGE.rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call:
                case ast.Call(ast.Name("tr" | "Phrase"), [ast.Constant(str(text)), *_]):
                    yield path.relative_to(PACKAGE).with_suffix("").as_posix(), text
    yield from (("characters", text) for text in texts_in(characters.characters()))
    for topics in lines_by_face().values():
        yield from (("talk", text) for lines in topics.values() for text in lines)
    yield from (("openings", text) for text in texts_in(ecco.openings()))
    taught = [lessons.chapters(), lessons.primer(), lessons.jieqi_chapter()]
    yield from (("lessons", text) for text in texts_in(taught))
    yield from (("reference", text) for text in texts_in(reference.topics()))
    yield from (("campaign", text) for text in texts_in([campaign.chapters(), briefings()]))
    yield from (("endgames", text) for text in texts_in(endgames.endgames()))
    deck = [cards.stratagems(), cards.recruits(), roster().commanders]
    yield from (("stratagems", text) for text in texts_in(deck))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", help="the file's name, such as vi; a new one lists everything")
    code = parser.parse_args().code
    known = language.load(code).text if code in language.codes() else {}
    wanted, last_place = source_strings(), ""
    for text, place in wanted.items():
        if not known.get(text):
            if place != last_place:
                print(f"\n# {place}")
            print(f'{json.dumps(text, ensure_ascii=False)} = ""')
            last_place = place
    for text in known.keys() - wanted.keys():
        print(f"no longer used: {text}", file=sys.stderr)


if __name__ == "__main__":
    main()
