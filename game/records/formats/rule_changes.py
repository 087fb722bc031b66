"""The tags in which PGN keeps a game's rules: Jieqi, or changed ones. No other format has them."""

import re
import unicodedata
from collections.abc import Mapping

from game.language import Phrase
from game.records.errors import RecordError
from game.records.formats.start_position import plain_fen
from game.rules import JIEQI, Game, Rules, RulesError
from game.rules.fen import rules_shown_by
from game.rules.ruleset import STANDARD

# Not `Rules`, which other programs use to name a federation's rules on repetition.
RULES_TAG = "RuleChanges"
VARIANT_TAG = "Variant"

_JIEQI_NAME = re.compile(r"\b(?:jie[ -]?qi|c[ờo][ -]?[úu]p)\b|揭棋", re.IGNORECASE)


def is_jieqi(tags: Mapping[str, str]) -> bool:
    """Whether a game's tags show Jieqi: by its name, or by a FEN with face-down pieces."""
    if VARIANT_TAG in tags and _names_jieqi(tags[VARIANT_TAG]):
        return True
    return "FEN" in tags and rules_shown_by(plain_fen(tags["FEN"])).is_jieqi


def rules_in(tags: Mapping[str, str]) -> Rules:
    """The rules that a game's tags give. Raises RecordError if they cannot be read."""
    rules = JIEQI if is_jieqi(tags) else STANDARD
    try:
        return rules.changed(tags[RULES_TAG]) if RULES_TAG in tags else rules
    except RulesError as error:
        message = Phrase("its changed rules cannot be read: {cause}", cause=str(error))
        raise RecordError(message) from error


def with_rules(tags: Mapping[str, str], rules: Rules) -> dict[str, str]:
    """A copy of `tags` that gives `rules`."""
    given = dict(tags)
    if rules.is_jieqi:
        given[VARIANT_TAG] = "Jieqi"
    elif _names_jieqi(given.get(VARIANT_TAG, "")):
        del given[VARIANT_TAG]
    if rules in (STANDARD, JIEQI):
        given.pop(RULES_TAG, None)
    else:
        given[RULES_TAG] = str(rules)
    return given


def require_standard_rules(game: Game, format_name: str) -> None:
    """Raise RecordError for a game that the named format would get wrong."""
    if game.rules.is_jieqi:
        raise RecordError(Phrase("{format} cannot hold Jieqi: use PGN", format=format_name))
    if game.rules != STANDARD:
        raise RecordError(Phrase("{format} cannot hold changed rules: use PGN", format=format_name))


def _names_jieqi(variant: str) -> bool:
    return bool(_JIEQI_NAME.search(unicodedata.normalize("NFKC", variant)))
