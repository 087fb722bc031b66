"""Where a screen can ask to go. Only the director knows which screen shows each place."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol, TypeAlias

from game.coach.exercises.problem import Problem
from game.coach.ideas.terms import GlossaryTerm
from game.coach.ideas.themes import Theme
from game.coach.review.analysis import Review
from game.language import Phrase
from game.match.result import MatchResult, MissionStatus
from game.profile.drafts.files import OpenedDraft
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.players.roster import Player
from game.profile.shelf.book import Book
from game.profile.shelf.listed_game import ListedGame
from game.profile.store import Store
from game.records import Entry, Record
from game.records.saving.origin import Origin
from game.records.tree_editor import TreeEditor
from game.records.trees.drawings import Drawing
from game.rules import Game, Move, Position, Rules, Side
from game.scenes import keys
from game.system.files.slots import Slot
from game.ui.core.scene import Scene
from game.ui.widgets.name_plate import Seat
from game.ui.widgets.widget import Action, Words

# A name, or a named tuple of what the screen needs. One that a single mode uses is in that mode.
Place: TypeAlias = Enum | tuple[object, ...]
Answer: TypeAlias = tuple[Words, Action | None]
Seats: TypeAlias = Mapping[Side, Seat]


class To(Enum):
    """The places that need no more than a name."""

    MENU = auto()
    WELCOME = auto()
    NEW_GAME = auto()
    LIBRARY = auto()
    SHELF = auto()
    CAMPAIGN = auto()
    RATING = auto()
    NAMED_MATES = auto()
    LEARN = auto()
    ENDGAMES = auto()
    TRAIN = auto()
    TODAY = auto()
    PUZZLES = auto()
    THEMES = auto()
    RUSH = auto()
    STRATAGEMS = auto()
    JIEQI = auto()
    CARD_COLLECTION = auto()
    HIGH_SCORES = auto()
    COMPARE_PLAYERS = auto()
    REMOVED_PLAYERS = auto()
    PAUSE = auto()
    SETTINGS = auto()
    ENGINE_OPTIONS = auto()
    REFERENCE = auto()
    KEYS = auto()
    GAME_FILE = auto()
    PASTED_GAME = auto()
    EXIT = auto()


class MissionResult(NamedTuple):
    """What follows from a mission that has been decided."""

    ways: Sequence[tuple[Words, Place]]  # where to go next, the main way first


class Mission(Protocol):
    """What a game is played for in the campaign. It may be decided before the game is over."""

    def status(self, saved: SavedGame) -> MissionStatus: ...
    def helpful_moves(self, game: Game) -> Sequence[Move]:
        """Those that a hint should choose among. With none, it gives the best move."""

    def conclude(self, saved: SavedGame) -> MissionResult:
        """Record its stars. This is called once, as it is decided."""


class BackFrom(NamedTuple):
    """Close that scene, and any above it."""

    scene: Scene


class SwitchTo(NamedTuple):
    """Close every screen, and begin again at the menu with another player."""

    store: Store


class ToPlayers(NamedTuple):
    """The choice of who is playing."""


class ToPlayer(NamedTuple):
    """A player's name and emblem."""

    player: Player | None  # None for a new one


class ToImportPlayer(NamedTuple):
    """Add the player in that file."""

    path: Path


class ToDialog(NamedTuple):
    """A question or a notice."""

    title: Words
    text: Words
    answers: Sequence[Answer]  # each closes the dialog
    default: int | None = None  # the index of the one for Enter; of one or two, the first


class ToNewGame(NamedTuple):
    """The choices for a game that goes on from another."""

    start: Game  # play goes on from its last position


class ToEditor(NamedTuple):
    """The editor, to set up a position."""

    position: Position
    on_play: Callable[[Game], object]


class ToPlay(NamedTuple):
    """Start a new game."""

    setup: MatchSetup


class ToResume(NamedTuple):
    """Resume the saved game in that file."""

    path: Path
    if_gone: Action = lambda: None


class ToMatch(NamedTuple):
    """The play screen, above whatever is open now."""

    saved: SavedGame
    slot: Slot
    mission: Mission | None = None
    way_back: Phrase | None = None  # names the way to the screen beneath, if the game belongs to it


class ToNextStage(NamedTuple):
    """Begin the campaign's next stage at once."""


class ToStageMatch(NamedTuple):
    """A game that names a stage of the campaign, which supplies its mission and its map."""

    saved: SavedGame
    slot: Slot


class ToResult(NamedTuple):
    """The screen that follows a match."""

    result: MatchResult
    bottom: Side
    new_stars: int  # on the ladder
    mission_result: MissionResult | None = None
    way_back: Phrase | None = None  # as `ToMatch` has it


@dataclass
class BookCursor:
    """One of the games that a book's list shows. The list follows a change of `at`."""

    book: Book
    games: Sequence[ListedGame]
    at: int


class ToReplay(NamedTuple):
    """A record on the study screen."""

    record: Record
    seats: Seats
    bottom: Side = Side.RED
    study: bool = False  # open with the tools on show
    line: Sequence[Move] = ()  # the moves to the place to open at
    book: BookCursor | None = None  # that it was opened from
    origin: Origin | None = None
    draft: OpenedDraft | None = None  # that the record was read from


class ToDraft(NamedTuple):
    """Reopen a study that was left unsaved."""

    path: Path
    book: BookCursor | None = None
    instead_of: Scene | None = None
    if_gone: Action = lambda: None


class ToReview(NamedTuple):
    """A record on the study screen, opened on the coach's review."""

    record: Record
    seats: Seats
    bottom: Side
    ply: int = 0
    begun: Review | None = None  # to carry on with


class ToDetails(NamedTuple):
    """The form for a record's players and event."""

    editor: TreeEditor


class ToGuess(NamedTuple):
    """Guess one side's moves in a record."""

    record: Record
    seats: Seats
    side: Side
    line: Sequence[Move] = ()  # the moves to the place to begin at


class ToDiagram(NamedTuple):
    """Make a picture of a position."""

    position: Position
    bottom: Side = Side.RED
    drawings: Sequence[Drawing] = ()


class ToClock(NamedTuple):
    """The choice of a clock: none, a preset or a custom one."""

    present: TimeControl | None
    on_choose: Callable[[TimeControl | None], object]


class ToTimeControl(NamedTuple):
    """The form for a custom clock."""

    present: TimeControl | None
    on_choose: Callable[[TimeControl], object]


class ToRetry(NamedTuple):
    """Try again what was missed, in a game or in a rush."""

    problems: Sequence[Problem]
    first: int = 0  # the index of the one to begin with


class ToLesson(NamedTuple):
    """One lesson, from where the player left it."""

    lesson_id: str


class ToJieqiLessons(NamedTuple):
    """The next of Jieqi's lessons or, once they are done, their list."""


class ToRating(NamedTuple):
    """The player's rating and record in the game that has those rules."""

    rules: Rules


class ToTopic(NamedTuple):
    """The reference, opened on one of its topics."""

    title: Phrase


JIEQI_RULES = ToTopic(Phrase("Jieqi"))


class ToArticle(NamedTuple):
    """The reference, opened on the page for one of the coach's words."""

    term: GlossaryTerm


class ToKeys(NamedTuple):
    """The list of keys, opened on that group."""

    group: keys.KeyGroup


class ToPractice(NamedTuple):
    """The puzzles of one theme."""

    theme: Theme


class ToSolve(NamedTuple):
    """A book's problems, one after another, with their answers hidden."""

    title: Words
    entries: Sequence[Entry]
    first: int | None = None  # an index of `entries`; None for the first that is not yet solved


class ToWorksheet(NamedTuple):
    """Choose problems to print: among these entries, of this theme, or else from mistakes."""

    title: Words = ""
    entries: Sequence[Entry] = ()
    theme: Theme | None = None


class ToBook(NamedTuple):
    """A book that is on the shelf."""

    book: Book


class ToCollection(NamedTuple):
    """The games of a file, a folder or pasted text: as a book on the shelf, or the only one."""

    name: Words
    path: Path | None
    data: bytes | None = None  # what `path` holds, if there is none or it has been read
    entries: Sequence[Entry] = ()  # the games of `data`, if they have been listed

    @classmethod
    def of_file(cls, path: Path) -> "ToCollection":
        return cls(path.name, path)


class ToPickFile(NamedTuple):
    """Choose a file that exists."""

    title: Words
    on_pick: Callable[[Path], object]
    is_game_file: bool = False  # or else it is an engine's, whose folder is not the one for games
    takes_folder: bool = False


class ToSaveFile(NamedTuple):
    """Choose where to save some text or bytes."""

    name: str
    content: str | bytes
    on_saved: Callable[[Path], object] = lambda path: None


class ToSaveGame(NamedTuple):
    """Choose where, and in which format, to save a record."""

    record: Record
    stem: str = "game"  # of the name to suggest
    origin: Origin | None = None
    on_saved: Callable[[Origin], object] = lambda origin: None
