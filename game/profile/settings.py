"""The player's choices. An enum's values are what is stored, so they never change."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from game.profile import upgrades
from game.profile.opponents import Opponent, opponent_at
from game.records.notation.moves import ShownNotation
from game.rules import Rules, Side
from game.system.files.codec import DEFAULT_IF_DAMAGED
from game.system.files.versions import JsonFormat

MOST_LINES = 3  # of live analysis
MOST_RECENT_FILES = 4
_FIRST_LEVELS = (1, 2)


class PieceSet(StrEnum):
    """What is written or drawn on the pieces."""

    TRADITIONAL = "traditional"
    SIMPLIFIED = "simplified"
    PICTURES = "pictures"


class BoardStyle(StrEnum):
    BOXWOOD = "boxwood"
    JADE = "jade"
    CONTRAST = "contrast"
    ROSEWOOD = "rosewood"
    SLATE = "slate"
    SILK = "silk"


class Finish(StrEnum):
    """What the pieces are made of."""

    IVORY = "ivory"
    JADE = "jade"
    BRONZE = "bronze"
    PORCELAIN = "porcelain"
    GOLD = "gold"


class Emblem(StrEnum):
    """The picture that stands for a player."""

    HORSE = "horse"
    ELEPHANT = "elephant"
    CANNON = "cannon"
    CHARIOT = "chariot"
    SOLDIER = "soldier"
    SHIELD = "shield"
    STAR = "star"
    HEART = "heart"
    FLAME = "flame"
    MOON = "moon"
    SUN = "sun"
    MUSIC = "music"
    SWORDS = "swords"
    FLAG = "flag"
    LIU_BANG = "liu_bang"
    HAN_XIN = "han_xin"
    ZHANG_LIANG = "zhang_liang"
    XIANG_YU = "xiang_yu"


class Aids(StrEnum):
    """When the player is warned of danger."""

    FIRST_LEVELS = "first levels"
    ALWAYS = "always"
    NEVER = "never"


@dataclass
class Settings:
    """Everything that the player has chosen, as it is kept in settings.json."""

    welcomed: bool = False
    player_name: str = ""
    emblem: Emblem | None = field(default=None, metadata=DEFAULT_IF_DAMAGED)  # None: not chosen
    player_id: str = ""  # from the first export on; it tells the same player on any computer
    removed: bool = False  # from the list of players, until that is undone
    opponent: Opponent = field(default_factory=lambda: opponent_at(1))
    jieqi_opponent: Opponent = field(default_factory=lambda: opponent_at(1))  # may be a person
    side: Side = Side.RED
    language: str | None = None  # a language file's name. None: follow the system
    notation: ShownNotation | None = None  # None: follow the language
    piece_set: PieceSet = PieceSet.TRADITIONAL
    finish: Finish = Finish.IVORY
    theme: BoardStyle = BoardStyle.BOXWOOD
    muted: bool = False
    volume: int = 75  # per cent
    music_volume: int = 50  # per cent
    opponents_talk: bool = True
    show_moves: bool = False  # the score sheet, during a game
    animation_speed: int = 100  # per cent
    reduced_motion: bool = False
    larger_text: bool = False
    aids: Aids = Aids.FIRST_LEVELS
    show_evaluation: bool = False
    analysis_lines: int = 2
    custom_clock: list[int] = field(default_factory=list)  # seconds, increment, limit per move
    jieqi_clock: list[int] = field(default_factory=list)  # the same, or empty for no clock
    last_folder: str = ""
    recent_files: list[str] = field(default_factory=list)  # the latest first

    def __post_init__(self) -> None:
        if (
            self.opponent.is_person
            or self.jieqi_opponent.needs_own_engine
            or not 0 <= self.volume <= 100
            or not 0 <= self.music_volume <= 100
            or not 10 <= self.animation_speed <= 1000
            or not 1 <= self.analysis_lines <= MOST_LINES
            or "\0" in "".join([self.last_folder, *self.recent_files])
        ):
            raise ValueError("a setting is out of range")

    def opponent_in(self, rules: Rules) -> Opponent:
        """Who is on offer for the next game under those rules."""
        return self.jieqi_opponent if rules.is_jieqi else self.opponent

    def with_opponent(self, opponent: Opponent, rules: Rules) -> "Settings":
        """These settings with `opponent` on offer under those rules, unless it never is there."""
        if rules.is_jieqi:
            return self if opponent.needs_own_engine else replace(self, jieqi_opponent=opponent)
        return self if opponent.is_person else replace(self, opponent=opponent)

    def with_recent(self, file: str) -> "Settings":
        """These settings, with `file` as the latest of the recent files."""
        others = (each for each in self.recent_files if each != file)
        return replace(self, recent_files=[file, *others][:MOST_RECENT_FILES])

    def gives_aids_against(self, opponent: Opponent) -> bool:
        """Whether the player is warned of danger in a game against `opponent`."""
        if self.aids is Aids.FIRST_LEVELS:
            return opponent.level in _FIRST_LEVELS
        return self.aids is Aids.ALWAYS


SETTINGS_FORMAT = JsonFormat(
    "settings",
    Settings,
    version=10,
    upgrades={3: upgrades.settings_to_3, 7: upgrades.settings_to_7, 10: upgrades.settings_to_10},
)
