"""Everything in a match that is only for show. It follows the moves, and changes none of them."""

from collections.abc import Callable

from game.bot.characters import Character
from game.coach.mood import Mood
from game.coach.talk import Remark, Talker, line_id, resting_mood
from game.language import Phrase
from game.match.match import Match
from game.profile.opponents import OpponentKind
from game.rules import Side
from game.scenes.board.table import Table
from game.scenes.opponent_face import OpponentFace
from game.scenes.places import ToResult
from game.scenes.play.call_outs import CallOuts
from game.scenes.play.intro_and_finale import IntroAndFinale
from game.scenes.screen import Screen
from game.scenes.seats import face_of, seats_in
from game.ui.board.flourishes.versus import Contender
from game.ui.core.scene import Part
from game.ui.widgets.basic import Words

_PONDERING = 0.8  # seconds of thought before it shows in the face


def winner_in(result: ToResult) -> Side | None:
    """By the rules or, where a mission ended before the game did, by the mission."""
    saved, side = result.saved, result.saved.setup.side
    if result.debriefing and (result.debriefing.briefing.won or not saved.outcome):
        return side if result.debriefing.briefing.won else side.opponent
    return saved.outcome.winner if saved.outcome else None


class MatchEffects(Part):
    def __init__(self, screen: Screen, match: Match, table: Table) -> None:
        super().__init__(screen)
        self.curtain = IntroAndFinale(screen, table)
        self._match, self._table = match, table
        self._call_outs = CallOuts(screen, table.board.view)
        self._side = match.setup.side.opponent
        self._turn_began = self.app.timeline.now
        self._mood = self._resting_mood()
        face = face_of(match.setup.opponent)
        self.opponent_face = OpponentFace(screen, face) if face else None
        self._talker = (
            Talker(face, self._side, screen.context.rng, match.saved.said) if face else None
        )

    @property
    def holds_reply(self) -> bool:
        return self.curtain.is_rising or self._call_outs.wants_the_board

    def open(self, goal: Words | None) -> None:
        seats, setup = seats_in(self.app, self._match.saved), self._match.setup
        first = self._match.turn
        notes: dict[Side, Words] = {first: Phrase("Moves first"), first.opponent: ""}
        if isinstance(setup.opponent, Character):
            notes[self._side] = setup.opponent.blurb
        elif setup.opponent is OpponentKind.RIVAL:
            notes[self._side] = Phrase("Rating {rating}", rating=setup.elo)
        if setup.elo and (rating := self.app.store.progress.value.rating):
            notes[setup.side] = Phrase("Rating {rating}", rating=rating)
        notes[setup.side] = goal or notes[setup.side]
        self.curtain.rise({side: Contender(seats[side], notes[side]) for side in Side})
        if self.opponent_face and self._talker:
            self.opponent_face.react(self._noted(self._talker.greet()))

    def follow(self, is_new_move: bool) -> None:
        """The game has changed: by a move, or by taking some back."""
        game, landing = self._match.game, self._table.landing
        self._turn_began = self.app.timeline.now
        self._mood = self._resting_mood()
        if is_new_move and not self._match.outcome:
            self._call_outs.consider(game.positions[-2], game.moves[-1], landing)
        if not (self.opponent_face and self._talker):
            return
        if not is_new_move or self._match.turn is self._side:  # the player has moved on
            self.opponent_face.fall_silent()
        if is_new_move and not self._match.outcome and (remark := self._talker.after_move(game)):
            self.opponent_face.react(self._noted(remark), after=landing)

    def close_with(self, winner: Side | None, then: Callable[[], object]) -> None:
        lost = self._match.bot is not None and winner is self._side
        self.curtain.fall(self._match.game, self._table.landing, not lost, then)
        if self.opponent_face and winner:
            self.opponent_face.fall_silent()
            self._mood = Mood.PLEASED if lost else Mood.SHOCKED

    def _resting_mood(self) -> Mood:
        """Odds that the game began with are nothing to weep or gloat over."""
        game = self._match.game
        first, now = (resting_mood(at, self._side) for at in (game.positions[0], game.position))
        return Mood.CALM if now is first and now is not Mood.SHOCKED else now

    def _noted(self, remark: Remark) -> Remark:
        if remark.line:
            self._match.note_said(line_id(remark.line.template))
        return remark

    def update(self, seconds: float) -> None:
        waited = self.app.timeline.now - self._turn_began
        thinks = self._match.turn is self._side and waited > _PONDERING and not self.holds_reply
        mood = Mood.THINKING if thinks and not self.curtain.is_falling else self._mood
        if self.opponent_face and mood is not self.opponent_face.at_rest:
            self.opponent_face.at_rest = mood
            self.app.redraw()
