"""The options that weaken the bot: `Level`, `UCI_Elo`, `UCI_LimitStrength` and `Style`."""

from game.bot.characters import Style, character_at, characters
from game.bot.player import Player
from game.bot.protocol.commands import read_between, read_switch
from game.bot.strength import HIGHEST_ELO, LOWEST_ELO


class StrengthOptions:
    """Sets a player's strength by whichever of `Level` and `UCI_Elo` was lowered last.

    Many interfaces send every option, in any order, so one at its default must not undo the other.
    """

    def __init__(self, player: Player) -> None:
        self._player = player
        self._level, self._elo = len(characters()), HIGHEST_ELO
        self._elo_is_on, self._level_is_newer = True, False
        self._style: Style | None = None

    def set_level(self, text: str) -> None:
        self._level = read_between("Level", text, 1, len(characters()))
        self._level_is_newer = self._level < len(characters())
        self._apply()

    def set_elo(self, text: str) -> None:
        self._elo = read_between("UCI_Elo", text, LOWEST_ELO, HIGHEST_ELO)
        self._level_is_newer = self._elo == HIGHEST_ELO
        self._apply()

    def switch_elo(self, text: str) -> None:
        self._elo_is_on = read_switch("UCI_LimitStrength", text)
        self._apply()

    def set_style(self, text: str) -> None:
        """Play `UCI_Elo` in the style of that level's character, or with 0 in none."""
        level = read_between("Style", text, 0, len(characters()))
        self._style = character_at(level).style if level else None
        self._apply()

    def _apply(self) -> None:
        if self._elo_is_on and not self._level_is_newer and self._elo < HIGHEST_ELO:
            self._player.play_at(self._elo, self._style)
        else:
            self._player.play_as(character_at(self._level))
