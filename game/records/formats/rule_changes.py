"""The tag in which PGN keeps a game's changed rules. No other format can hold them."""

from collections.abc import Mapping

from game.language import Phrase
from game.records.errors import RecordError
from game.rules import Game, Rules, RulesError
from game.rules.ruleset import STANDARD

# Not `Rules`, which other programs use to name a federation's rules on repetition.
RULES_TAG = "RuleChanges"


def rules_in(tags: Mapping[str, str]) -> Rules:
    """The rules that a game's tags give. Raises RecordError if they cannot be read."""
    try:
        return Rules.from_text(tags[RULES_TAG]) if RULES_TAG in tags else STANDARD
    except RulesError as error:
        message = Phrase("its changed rules cannot be read: {cause}", cause=str(error))
        raise RecordError(message) from error


def with_rules(tags: Mapping[str, str], rules: Rules) -> dict[str, str]:
    """A copy of `tags` that gives `rules`."""
    if rules == STANDARD:
        return {name: value for name, value in tags.items() if name != RULES_TAG}
    return {**tags, RULES_TAG: str(rules)}


def require_standard_rules(game: Game, format_name: str) -> None:
    """Raise RecordError for a game that the named format would get wrong."""
    if game.rules != STANDARD:
        raise RecordError(Phrase("{format} cannot hold changed rules: use PGN", format=format_name))
