"""Who the player can play against: the bot's characters, the Rival, a friend or their own engine.

An opponent is one value that says all that screens and scoring need to know of it.
"""

from dataclasses import dataclass, replace
from functools import cache

from game.bot.characters import Character, character_at, characters
from game.bot.strength import LOWEST_ELO
from game.language import Phrase
from game.profile.rating_scale import XIANGQI_SCALE, RatingScale
from game.rules import Kind


@dataclass(frozen=True, eq=False, kw_only=True)
class Opponent:
    """Who sits across the board. Two with the same id are equal, as are Rivals of any strength."""

    id: str  # it is stored, so it never changes
    name: Phrase | str = ""  # "" for an engine, which tells its own once it has started
    face: str | None = None  # the id of its portrait and of its talk
    emblem: Kind = Kind.GENERAL  # the piece on its name plate, where the face is not shown
    elo: int | None = None  # the strength at which our bot plays it; None if the bot does not
    scale: RatingScale = XIANGQI_SCALE  # of the game that it sits down to
    level: int | None = None  # its place on the ladder, where wins earn stars
    style: int = 0  # off the ladder: the level of the character that it plays like, if any
    is_person: bool = False
    needs_own_engine: bool = False  # the one that the player has chosen in the settings

    # What the screens say of it
    label: Phrase | str  # among the choices for a new game
    remark: Phrase | str = ""  # beneath those choices
    listed_as: Phrase | str = ""  # in the list of games
    introduction: Phrase | str = ""  # on the card that opens a game
    status: Phrase | str = ""  # on its name plate, while it waits
    blurb: Phrase | str = ""  # beneath its face

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Opponent) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def is_rated(self) -> bool:
        """Whether games against it count for the player's record, rating and named mates."""
        return self.elo is not None

    @property
    def rating(self) -> int:
        """What its strength is worth on its `scale`. It must be a rated opponent."""
        assert self.elo is not None
        return self.scale.rating_at(self.elo)

    @property
    def english_name(self) -> str:
        return self.name.template if isinstance(self.name, Phrase) else self.name

    def matched_to(self, rating: int) -> "Opponent":
        """This opponent as it plays someone of that rating. Only the Rival changes strength."""
        return rival_at(rating, self.scale) if self == RIVAL else self

    def on_scale(self, scale: RatingScale) -> "Opponent":
        """This opponent in a game rated on `scale`. The Rival keeps its rating, and not its Elo."""
        return rival_at(self.rating, scale) if self == RIVAL else replace(self, scale=scale)

    def next_level(self) -> "Opponent | None":
        """The opponent above it on the ladder, if there is one."""
        return next(
            (each for each in ladder() if each.level and each.level - 1 == self.level), None
        )

    def to_stored(self) -> str:
        return self.id

    @classmethod
    def from_stored(cls, opponent_id: str) -> "Opponent":
        """The opponent with that id. Raises ValueError if there is none."""
        for opponent in (*ladder(), RIVAL, SECOND_PLAYER, OWN_ENGINE):
            if opponent.id == opponent_id:
                return opponent
        raise ValueError(f"no opponent has the id {opponent_id!r}")


@cache
def ladder(scale: RatingScale = XIANGQI_SCALE) -> tuple[Opponent, ...]:
    """The bot's characters as opponents, from the weakest up."""
    return tuple(played_by(character).on_scale(scale) for character in characters())


def opponent_at(level: int) -> Opponent:
    """The opponent at that level of the ladder. Raises ValueError if there is none."""
    return played_by(character_at(level))


def played_by(character: Character) -> Opponent:
    """The bot, playing as `character`."""
    label = _with_dot(character.level, character.name)
    status = Phrase("Level {level} of {total}", level=character.level, total=len(characters()))
    if character.level == len(characters()):
        status = Phrase("Level {level}, the highest", level=character.level)
    return Opponent(
        id=character.id,
        name=character.name,
        face=character.id,
        emblem=character.emblem.kind,
        elo=character.elo,
        level=character.level,
        label=label,
        listed_as=character.name,
        introduction=character.blurb,
        status=status,
        blurb=character.blurb,
    )


def rival_at(rating: int, scale: RatingScale = XIANGQI_SCALE) -> Opponent:
    """The bot with no character, playing as near to `rating` as its dial goes."""
    elo, name = scale.elo_for(rating), Phrase("Rival")
    rating = scale.rating_at(elo)
    return Opponent(
        id="rival",
        name=name,
        face="rival",
        elo=elo,
        scale=scale,
        label=_with_dot(name, rating),
        remark=Phrase("The Rival plays at your rating, and keeps pace as it changes."),
        listed_as=_with_dot(name, rating),
        introduction=Phrase("Rating {rating}", rating=rating),
        status=Phrase("Rating {rating}", rating=rating),
    )


def _with_dot(first: object, second: object) -> Phrase:
    return Phrase("{first} · {second}", first=first, second=second)


RIVAL = rival_at(LOWEST_ELO)  # until it is `matched_to` the player, as each game starts
SECOND_PLAYER = Opponent(
    id="second-player",
    name="Player 2",
    is_person=True,
    label=Phrase("Two players at this screen"),
    listed_as=Phrase("Two players"),
)
OWN_ENGINE = Opponent(
    id="own-engine",
    needs_own_engine=True,
    label=Phrase("Your engine"),
    status=Phrase("Your engine"),
)
