"""The steps that bring a stored file up from each older version. Nothing else knows those formats.

A step rewrites what was read, in place, from the version before the one in its name. It spells out
the old values itself, so that no later change to the game can alter what an old file means.
"""

from game.system.files.codec import decode
from game.system.files.versions import Fields

# An opponent used to be stored as its place in this list.
_OPPONENT_IDS = (
    "second-player recruit guard warden rider gunner charioteer commander marshal own-engine rival"
).split()
_ID_OF_NUMBER = {str(number): opponent_id for number, opponent_id in enumerate(_OPPONENT_IDS)}


def settings_to_3(fields: Fields) -> None:
    """Earlier versions wrote "" for no choice, and took an unknown theme for the usual one."""
    for name in ("language", "notation"):
        if fields.get(name) == "":
            fields[name] = None
    if fields.get("theme") not in ("jade", "contrast", "rosewood", "slate", "silk"):
        fields["theme"] = "boxwood"


def settings_to_7(fields: Fields) -> None:
    _name_the_opponent(fields)


def progress_to_3(fields: Fields) -> None:
    """Earlier versions say which puzzles were seen, but not when or with what result."""
    seen = decode(fields.pop("puzzles_seen", []), list[str])
    fields["puzzle_attempts"] = {puzzle_id: [] for puzzle_id in seen}
    fields["puzzle_rating"] = decode(fields.get("puzzle_rating", 0), int) or None


def progress_to_7(fields: Fields) -> None:
    _keep_records_by_opponent(fields)
    _name_the_rated_opponents(fields)


def game_to_5(tags: Fields) -> None:
    tags["Opponent"] = _ID_OF_NUMBER[tags["Opponent"]]


def _keep_records_by_opponent(fields: Fields) -> None:
    """The ladder's records went by level, and the Rival's was a field of its own."""
    ladder = decode(fields.pop("ladder", {}), dict)
    records = {_ID_OF_NUMBER.get(level, level): record for level, record in ladder.items()}
    if "against_rival" in fields:
        records["rival"] = fields.pop("against_rival")
    fields["win_loss"] = records


def _name_the_rated_opponents(fields: Fields) -> None:
    for game in decode(decode(fields.get("career", {}), dict).get("games", []), list):
        if isinstance(game, dict):  # a damaged game costs no other
            _name_the_opponent(game)


def _name_the_opponent(fields: Fields) -> None:
    """A number that named nobody becomes None, which is then found to be damage."""
    if "opponent" in fields:
        fields["opponent"] = _ID_OF_NUMBER.get(str(fields["opponent"]))
