"""Where a screen can ask to go. Only the director knows which screen shows each place."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from game.coach.ideas.themes import Theme
from game.coach.review import Review
from game.match.notebook import Notebook
from game.records import Entry, Record, list_games, read_file
from game.records.trees.drawings import Drawing
from game.rules import Game, Move, Position, Side
from game.storage.saved_game import SavedGame
from game.storage.terms import Terms, TimeControl
from game.training.campaign.data import CampaignStage
from game.training.endings.data import PracticalEnding
from game.training.lessons.data import Lesson
from game.training.puzzles import Puzzle
from game.ui.core.scene import Scene
from game.ui.widgets.basic import Action, Words
from game.ui.widgets.plate import Seat

if TYPE_CHECKING:  # the menu need not wait for these
    from game.storage.studies.drafts import Reopened
    from game.storage.studies.origin import Origin

Answer: TypeAlias = tuple[Words, Action | None]
Seats: TypeAlias = Mapping[Side, Seat]


class To(Enum):
    """The places that need no more than a name."""

    MENU = auto()
    CAMPAIGN = auto()
    RECORD = auto()
    MATES = auto()
    LEARN = auto()
    ENDINGS = auto()
    TODAY = auto()
    PUZZLES = auto()
    THEMES = auto()
    RUSH = auto()
    PAUSE = auto()
    SETTINGS = auto()
    ENGINE_OPTIONS = auto()
    REFERENCE = auto()
    KEYS = auto()
    STUDY_KEYS = auto()
    GAME_FILE = auto()
    PASTED_GAME = auto()
    EXIT = auto()


class Aim(NamedTuple):
    """One of a mission's three stars."""

    words: Words
    met: bool | None  # None while it may yet go either way


class Briefing(NamedTuple):
    """How a mission stands."""

    title: Words
    goal: Words  # what is left to do or, once it is decided, why it was won or lost
    aims: Sequence[Aim]
    won: bool | None = None


class Debriefing(NamedTuple):
    briefing: Briefing
    ways: Sequence[tuple[Words, "Place"]]  # where to go next, the main way first
    news: Words = ""  # what the stars have just opened


class Mission(Protocol):
    """What a game is played for in the campaign. It may be decided before the game is over."""

    def briefing(self, saved: SavedGame) -> Briefing: ...
    def conclude(self, saved: SavedGame) -> Debriefing:
        """Called once, as it is decided: the time to record its stars."""


class BackFrom(NamedTuple):
    scene: Scene


class ToDialog(NamedTuple):
    title: Words
    text: Words
    answers: Sequence[Answer]  # each closes the dialog
    default: int | None = None  # the index of the one for Enter; of one or two, the first


class ToNewGame(NamedTuple):
    start: Game  # play goes on from its last position


class ToEditor(NamedTuple):
    position: Position
    on_play: Callable[[Game], object]


class ToPlay(NamedTuple):
    terms: Terms


class ToUnfinished(NamedTuple):
    path: Path
    if_gone: Action = lambda: None


class ToResult(NamedTuple):
    saved: SavedGame
    bottom: Side
    new_stars: int
    debriefing: Debriefing | None = None


class ToReplay(NamedTuple):
    record: Record
    seats: Seats
    bottom: Side = Side.RED
    study: bool = False  # open with the tools on show
    line: Sequence[Move] = ()  # the moves to the place to open at
    collection: Sequence[Entry] = ()  # the games of the file that it came from
    origin: "Origin | None" = None
    draft: "Reopened | None" = None  # that the record was read from


class ToDraft(NamedTuple):
    path: Path
    collection: Sequence[Entry] = ()
    instead_of: Scene | None = None
    if_gone: Action = lambda: None


class ToReview(NamedTuple):
    record: Record
    seats: Seats
    bottom: Side
    ply: int = 0
    begun: Review | None = None  # to carry on with


class ToDetails(NamedTuple):
    notebook: Notebook


class ToGuess(NamedTuple):
    record: Record
    seats: Seats
    side: Side
    line: Sequence[Move] = ()  # the moves to the place to begin at


class ToDiagram(NamedTuple):
    position: Position
    bottom: Side = Side.RED
    drawings: Sequence[Drawing] = ()


class ToTimeControl(NamedTuple):
    present: TimeControl | None
    on_choose: Callable[[TimeControl], object]


class ToRetry(NamedTuple):
    review: Review
    side: Side


class ToStage(NamedTuple):
    stage: CampaignStage  # it begins at once, and leaving it leads to its map


class ToLesson(NamedTuple):
    lesson: Lesson


class ToDrill(NamedTuple):
    ending: PracticalEnding


class ToPractice(NamedTuple):
    theme: Theme


class ToMisses(NamedTuple):
    puzzles: Sequence[Puzzle]
    first: int  # the index of the one to begin with


class ToCollection(NamedTuple):
    name: Words
    find_games: Callable[[], list[Entry]]
    path: Path | None = None

    @classmethod
    def of_file(cls, path: Path) -> "ToCollection":
        return cls(path.name, lambda: list_games(read_file(path)), path)


class ToPickFile(NamedTuple):
    title: Words
    on_pick: Callable[[Path], object]
    is_game_file: bool = False  # or else it is an engine's, whose folder is not the one for games


class ToSaveFile(NamedTuple):
    name: str
    content: str | bytes


class ToSaveGame(NamedTuple):
    record: Record
    stem: str = "game"  # of the name to suggest
    origin: "Origin | None" = None
    on_saved: "Callable[[Origin], object]" = lambda origin: None


Farther: TypeAlias = (
    To
    | ToCollection
    | ToNewGame
    | ToEditor
    | ToPlay
    | ToUnfinished
    | ToResult
    | ToReplay
    | ToReview
    | ToDraft
    | ToDetails
    | ToGuess
    | ToDiagram
    | ToTimeControl
    | ToRetry
    | ToStage
    | ToLesson
    | ToDrill
    | ToPractice
    | ToMisses
    | ToPickFile
    | ToSaveFile
    | ToSaveGame
)
Place: TypeAlias = BackFrom | ToDialog | Farther
