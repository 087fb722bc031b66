"""The engine that plays for each kind of opponent."""

from game.bot import Engine
from game.bot.characters import Character
from game.profile.games.setup import MatchSetup
from game.profile.opponents import RIVAL_NAME, OpponentKind
from game.profile.settings import Settings


def engine_for(setup: MatchSetup, settings: Settings, seed: int | None = None) -> Engine | None:
    """None for a second player, and for the player's own engine while none is chosen."""
    if isinstance(setup.opponent, Character):
        return Engine.built_in(setup.opponent.level, seed)
    if setup.elo:
        return Engine.at_elo(setup.elo, seed, str(RIVAL_NAME))
    # The path comes from the settings, never from a game file.
    if setup.opponent is OpponentKind.OWN_ENGINE and settings.engine_path:
        engine = Engine.external(settings.engine_path)
        engine.configure(settings.options_of(settings.engine_path))
        return engine
    return None
