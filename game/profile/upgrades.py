"""The steps that bring a stored file up from each older version. Nothing else knows those formats.

A step rewrites what was read, in place, from the version before the one in its name. It spells out
the old values itself, so that no later change to the game can alter what an old file means.
"""

from contextlib import suppress
from typing import Any

from game.profile import rating_model
from game.profile.opponents import ladder
from game.profile.rating_history import RatingHistory
from game.system.files.codec import decode
from game.system.files.document import Document
from game.system.files.versions import DAMAGE, Fields

# An opponent used to be stored as its place in this list.
_OPPONENT_IDS = (
    "second-player recruit guard warden rider gunner charioteer commander marshal own-engine rival"
).split()
_ID_OF_NUMBER = {str(number): opponent_id for number, opponent_id in enumerate(_OPPONENT_IDS)}

# The fields of the progress that became each mode's record, and their names there.
_MOVED_TO_SECTION = {
    "campaign": {"stages": "stars"},
    "daily": {"daily_solved": "solved_days", "best_streak": "best_streak"},
    "endgames": {"endings": "drills"},
    "lessons": {"lessons": "lessons"},
    "puzzles": {"puzzle_rating": "rating", "puzzle_attempts": "attempts", "best_rush": "best_rush"},
}
# The stages whose stars came from lessons before version 8: those lessons, and the most stars.
_STARS_FROM_LESSONS = {
    "white-snake": ("chariot cannon horse", 3),
    "mangdang": ("river-and-palace soldier elephant advisor", 3),
    "arrow-letter": ("general check checkmate", 3),
    "back-to-wan": ("cannon-check", 1),
    "hangu-pass": ("double-chariots", 1),
    # This stage is new, and must not bar the road for a player who is beyond it.
    "clerks-of-pei": ("river-and-palace soldier elephant advisor general check checkmate", 1),
}
_OLD_GAMES_A_LEVEL = 4  # the most that an old record is worth: the player has changed since


def settings_to_3(fields: Fields) -> None:
    """Earlier versions wrote "" for no choice, and took an unknown theme for the usual one."""
    for name in ("language", "notation"):
        if fields.get(name) == "":
            fields[name] = None
    if fields.get("theme") not in ("jade", "contrast", "rosewood", "slate", "silk"):
        fields["theme"] = "boxwood"


def settings_to_7(fields: Fields) -> None:
    _name_the_opponent(fields)


def settings_to_10(fields: Fields) -> None:
    """The engine and the window are the computer's. They wait for it in a section.

    So they are in one file or the other wherever a kill falls, whichever is written first.
    """
    names = ("engine_path", "engine_analyses", "engine_options", "window")
    moved = {name: fields.pop(name) for name in names if name in fields}
    fields["sections"] = {"computer": {"version": 1, **moved}}


def progress_to_3(fields: Fields) -> None:
    """Earlier versions say which puzzles were seen, but not when or with what result."""
    seen = decode(fields.pop("puzzles_seen", []), list[str])
    fields["puzzle_attempts"] = {puzzle_id: [] for puzzle_id in seen}
    fields["puzzle_rating"] = decode(fields.get("puzzle_rating", 0), int) or None


def progress_to_5(fields: Fields) -> None:
    """There was no rating, so it starts from the results on the ladder.

    Wins are left out if every one had help. Unlike the other steps, this one asks the game for the
    opponents' strengths, since the rating must be on today's scale.
    """
    history, records = RatingHistory(), decode(fields.get("ladder", {}), dict[str, Fields])
    for opponent in ladder():
        record = records.get(str(opponent.level), {})
        wins, draws, losses = (decode(record.get(it, 0), int) for it in ("wins", "draws", "losses"))
        scored = (wins if record.get("unaided_wins_as") else 0) + draws / 2
        if opponent.elo and (games := scored + (conceded := losses + draws / 2)):
            weight = min(1, _OLD_GAMES_A_LEVEL / games)
            points = scored * weight, conceded * weight
            model = rating_model.after_results(history.model, opponent.elo, *points)
            history.model = rating_model.after_drift(model)
            history.rating = history.best_guess
    fields["career"] = {"rating": history.rating, "chances": history.model}


def progress_to_7(fields: Fields) -> None:
    _keep_records_by_opponent(fields)
    _rename_the_career(fields)
    _schedule_old_misses(fields)
    _give_old_lessons_a_star(fields)
    _give_each_mode_a_section(fields)


def progress_to_8(fields: Fields) -> None:
    """Some stages have other lessons now, or none, so the stars of the old ones are stored."""
    sections = decode(fields.get("sections", {}), dict)
    for stage, (names, most) in _STARS_FROM_LESSONS.items():
        with suppress(*DAMAGE):  # a lesson not done, or damage, which its mode will set aside
            lessons = decode(decode(sections["lessons"], dict)["lessons"], dict[str, Fields])
            if won := min(most, *(decode(lessons[name]["stars"], int) for name in names.split())):
                _add_stars(sections.setdefault("campaign", {"version": 1}), stage, won)


def bookmark_to_2(bookmark: Document[Any], progress: Document[Any]) -> None:
    """Version 1 was a field of the progress, which `progress_to_7` has left in a section."""
    if not bookmark.value.game and (name := progress.section(bookmark.format).value.game):
        bookmark.update(lambda value: setattr(value, "game", value.game or name))


def game_to_5(tags: Fields) -> None:
    tags["Opponent"] = _ID_OF_NUMBER[tags["Opponent"]]


def _add_stars(campaign: Any, stage: str, count: int) -> None:
    stars = campaign["stars"] = decode(decode(campaign, dict).get("stars", {}), dict)
    stars[stage] = sorted({*decode(stars.get(stage, []), list[int]), *range(count)})


def _keep_records_by_opponent(fields: Fields) -> None:
    """The ladder's records went by level, and the Rival's was a field of its own."""
    by_level = decode(fields.pop("ladder", {}), dict)
    records = {_ID_OF_NUMBER.get(level, level): record for level, record in by_level.items()}
    if "against_rival" in fields:
        records["rival"] = fields.pop("against_rival")
    fields["win_loss"] = records


def _rename_the_career(fields: Fields) -> None:
    fields["rating_history"] = history = decode(fields.pop("career", {}), dict)
    history["model"] = history.pop("chances", [])
    for game in decode(history.get("games", []), list):
        if isinstance(game, dict):  # a damaged game costs no other
            _name_the_opponent(game)


def _schedule_old_misses(fields: Fields) -> None:
    """A miss from before version 4 was kept only among the attempts, through every later one."""
    revisits = decode(fields.setdefault("revisits", {}), dict)
    for key, tries in decode(fields.get("puzzle_attempts", {}), dict[str, list[Fields]]).items():
        if missed := [attempt.get("day") for attempt in tries if attempt.get("result") != "solved"]:
            revisits.setdefault(key, {"day": missed[-1]})


def _give_old_lessons_a_star(fields: Fields) -> None:
    """A lesson done before version 4 was only in a list, through every later one."""
    lessons = fields["lessons"] = decode(fields.get("lessons", {}), dict[str, Fields])
    for lesson_id in decode(fields.pop("lessons_done", []), list[str]):
        lesson = lessons.setdefault(lesson_id, {})
        lesson["stars"] = lesson.get("stars") or 1


def _give_each_mode_a_section(fields: Fields) -> None:
    stages = decode(fields.get("stages", {}), dict).items()
    fields["stages"] = {key: it.get("stars", []) for key, it in stages if isinstance(it, dict)}
    sections = fields["sections"] = {}
    for mode, names in _MOVED_TO_SECTION.items():
        moved = {new: fields.pop(old) for old, new in names.items() if old in fields}
        sections[mode] = {"version": 1, **moved}
    if game := fields.pop("current_game", ""):
        sections["continue"] = {"version": 2, "game": game}


def _name_the_opponent(fields: Fields) -> None:
    """A number that named nobody becomes None, which is then found to be damage."""
    if "opponent" in fields:
        fields["opponent"] = _ID_OF_NUMBER.get(str(fields["opponent"]))
