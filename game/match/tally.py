"""What a match adds to the day's activity: captures, checks, real play and a finished game."""

from collections import Counter

from game.match.match import Match
from game.profile import activity
from game.profile.activity import Deed
from game.profile.progress import Progress
from game.rules import Game
from game.rules.moves import in_check
from game.system.files.document import Document

REAL_MOVES = 5  # of the player's: fewer are real play only if they win


class MatchTally:
    """Counts each deed of a match once, though it be taken back, or the game be resumed."""

    def __init__(self, progress: Document[Progress], match: Match) -> None:
        self._progress, self._match = progress, match
        self._game, self._plies = match.game, len(match.game.moves)
        self._counted = self._deeds_in(match.game)  # the most that this game has had of each
        self._earlier_moves = 0  # of the games that the match has gone on from
        self._has_moved = False  # in this sitting
        self._is_counted = False

    def catch_up(self) -> None:
        """Note whatever has happened in the match since the last call."""
        game = self._match.game
        if game is not self._game:
            self._earlier_moves = self._own_moves
            self._game, self._plies, self._counted = game, 0, Counter()
        if len(game.moves) != self._plies:
            self._plies = len(game.moves)
            self._count_moves()
        if (result := self._match.result) and not self._is_counted:
            self._is_counted = True
            has_won = result.winner is self._match.setup.side
            if self._has_moved and (has_won or self._own_moves >= REAL_MOVES):
                activity.note(self._progress, Deed.GAME)

    @property
    def _own_moves(self) -> int:
        return self._earlier_moves + self._counted[Deed.PLAY]

    def _count_moves(self) -> None:
        fresh = self._deeds_in(self._game) - self._counted
        self._counted += fresh
        if fresh.pop(Deed.PLAY, 0):
            self._has_moved = True
            if self._own_moves >= REAL_MOVES:
                activity.note_play(self._progress)
        for deed, count in fresh.items():
            activity.note(self._progress, deed, count)

    def _deeds_in(self, game: Game) -> Counter[Deed]:
        """The player's moves, as `PLAY`, and their captures and checks."""
        setup, deeds = self._match.setup, Counter[Deed]()
        turns = list(zip(game.positions, game.moves, game.positions[1:], strict=False))
        for before, move, after in turns[len(setup.given_moves) :]:
            if before.turn is setup.side:
                deeds[Deed.PLAY] += 1
                deeds[Deed.CAPTURE] += before.board[move.target] is not None
                deeds[Deed.CHECK] += in_check(after)
        return deeds
