"""Everything in a match that is only for show. It follows the moves, and changes none of them."""

from collections.abc import Callable, Iterator

from game.bot.characters import Mood
from game.coach.talk.events import changes_the_subject, resting_mood
from game.coach.talk.talker import Remark, Talker, line_id
from game.language import Phrase
from game.match.match import Match
from game.match.result import MatchResult
from game.rules import Side
from game.rules.moves import in_check
from game.scenes.board.controller import BoardController
from game.scenes.board.name_plates import NamePlates
from game.scenes.opponent_face import OpponentFace
from game.scenes.play.call_outs import CallOuts
from game.scenes.play.intro_and_finale import IntroAndFinale
from game.scenes.screen import Screen
from game.scenes.seats import seats_in
from game.ui.board.effects.versus import VersusPlayer
from game.ui.core.scene import Part
from game.ui.widgets.widget import Widget, Words

_THINKING_SECONDS = 0.8  # before thought shows in the face
_CRY_SECONDS = 2.0  # to read what it says of a check, which its reply will end


class MatchEffects(Part):
    """The versus card, the opponent's face and talk, the call-outs and the checkmate."""

    def __init__(
        self, screen: Screen, match: Match, board: BoardController, plates: NamePlates
    ) -> None:
        super().__init__(screen)
        self._intro_and_finale = IntroAndFinale(board, plates)
        self._match, self._board = match, board
        # The opponent knows what it has captured, but neither its face nor its talk may tell.
        self._game = match.common_view()
        self._call_outs = CallOuts(board)
        self._side = match.setup.side.opponent
        self._turn_began = self.app.timeline.now
        self._mood = self._resting_mood()
        self.face: OpponentFace | None = None
        self._talker: Talker | None = None
        if face := match.setup.opponent.face:
            self.face = OpponentFace(screen, face)
            self._talker = Talker(face, self._side, screen.context.rng, match.saved.said)

    @property
    def is_busy(self) -> bool:
        """Whether something is on show that the opponent's move would cut short."""
        return self._intro_and_finale.shows_intro or self._call_outs.is_busy or self._cries_out

    @property
    def _cries_out(self) -> bool:
        match, waited = self._match, self.app.timeline.now - self._turn_began
        speaks = self.face is not None and self.face.is_speaking and match.turn is self._side
        return speaks and waited < _CRY_SECONDS and in_check(self._game.position)

    def widgets(self) -> Iterator[Widget]:
        """What is drawn over the board."""
        return self._intro_and_finale.widgets()

    def begin(self, own_face: str | None = None) -> None:
        """Open a new game with the versus card and a greeting. The player may have a face too."""
        match, setup = self._match, self._match.setup
        notes: dict[Side, Words] = {match.turn: Phrase("Moves first"), match.turn.opponent: ""}
        notes[self._side] = setup.opponent.introduction or notes[self._side]
        rating = self.app.store.progress.value.standing(setup.rules).rating
        if match.mission:
            notes[setup.side] = match.mission.goal
            if stratagem := match.mission.stratagem:
                notes[self._side] = stratagem.text
        elif setup.opponent.is_rated and rating:
            notes[setup.side] = Phrase("Rating {rating}", rating=rating)
        seats = dict(seats_in(self.app, match.saved))
        seats[setup.side] = seats[setup.side]._replace(face=own_face)
        contenders = {side: VersusPlayer(seats[side], notes[side]) for side in Side}
        self._intro_and_finale.play_intro(contenders)
        if self.face and self._talker:
            self.face.react(self._noted(self._talker.greet(setup.rules.is_jieqi)))

    def follow(self, is_new_move: bool) -> None:
        """React to a change in the game: a move, or the taking back of some."""
        game = self._game = self._match.common_view()
        self._turn_began = self.app.timeline.now
        self._mood = self._resting_mood()
        if is_new_move and not self._match.outcome:
            self._call_outs.consider(game.positions[-2], game.moves[-1])
        if not (self.face and self._talker):
            return
        self.face.at_rest = self._mood
        has_player_moved = self._match.turn is self._side
        if not is_new_move or has_player_moved or changes_the_subject(game):
            self.face.fall_silent()
        if is_new_move and not self._match.outcome and (remark := self._talker.after_move(game)):
            self.face.react(self._noted(remark), after=self._board.landing)

    def end(self, result: MatchResult, then: Callable[[], object]) -> None:
        """Play the finale, and call `then` once it is over or skipped."""
        self._intro_and_finale.play_finale(result.saved, not result.is_defeat, then)
        decided = Mood.PLEASED if result.is_defeat else Mood.SHOCKED
        self._mood = decided if result.winner else Mood.CALM
        if self.face:
            self.face.fall_silent()

    def _resting_mood(self) -> Mood:
        """How the opponent feels. Odds that the game began with count for nothing."""
        game = self._game
        first, now = (resting_mood(at, self._side) for at in (game.positions[0], game.position))
        return Mood.CALM if now is first and now is not Mood.SHOCKED else now

    def _noted(self, remark: Remark) -> Remark:
        if remark.line:
            self._match.note_said(line_id(remark.line.template))
        return remark

    def update(self, seconds: float) -> None:
        waited = self.app.timeline.now - self._turn_began
        thinks = self._match.turn is self._side and waited > _THINKING_SECONDS and not self.is_busy
        mood = Mood.THINKING if thinks and not self._match.is_over else self._mood
        if self.face and mood is not self.face.at_rest:
            self.face.at_rest = mood
            self.app.redraw()
