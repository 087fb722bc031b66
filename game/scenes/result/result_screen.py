"""The screen that follows a match: who won and why, beside the final position."""

from collections.abc import Iterator

from game.coach.review.turning_point import TurningKind
from game.coach.talk.talker import Talker
from game.language import Phrase, as_sentence, tr
from game.match.result import explain_ending
from game.rules import Reason, Side
from game.scenes import keys
from game.scenes.board.checkmate import Checkmate
from game.scenes.board.controller import BoardController, BoardHandlers
from game.scenes.board.layout import board_and_panel
from game.scenes.board.line_stepper import LineStepper
from game.scenes.board.name_plates import NamePlates
from game.scenes.coach import review_messages
from game.scenes.coach.hints import chosen_adviser
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.files.share_menu import ShareMenu
from game.scenes.opponent_face import OpponentFace
from game.scenes.places import Place, ToPlay, ToResult, ToReview
from game.scenes.result.reward_animation import RewardAnimation
from game.scenes.screen import Screen, ScreenContext
from game.scenes.seats import seats_in, without_faces
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import Box, centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.draw.sprites import lettering_file
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.name_plate import PlateState
from game.ui.widgets.text_cards import Message, MessageCard
from game.ui.widgets.widget import Label, Picture, Widget, Words

# The sound of each result, and the name of its lettering.
_WIN, _DRAW, _LOSS = (Sound.WIN, "win"), (Sound.DRAW, "draw"), (Sound.LOSS, "loss")
_CENTREPIECE = 150  # the most that the stars, the character or the card beneath the verdict take


class ResultScreen(Screen):
    """The verdict, the rewards and the ways on. It begins the review in the background."""

    def __init__(self, context: ScreenContext, place: ToResult) -> None:
        super().__init__(context)
        self._result = result = place.result
        self._mission_result = place.mission_result
        self._saved = saved = result.saved
        game, setup = saved.game, saved.setup
        self._seats = seats_in(self.app, saved)
        handlers = BoardHandlers(touch=lambda point: self._lift_stamp())
        self._board = BoardController(self, game.position, place.bottom, handlers)
        self._stepper = LineStepper(self._board, game, has_list=False)
        self._plates = NamePlates(self._board, game)
        self._share_menu = ShareMenu(self, self._board, self._stepper, saved.to_record)
        self._stepper.go_to_end()
        sound, self._lettering = _LOSS if result.is_defeat else _WIN if result.winner else _DRAW
        self.app.audio.play(sound)
        self._rewards = RewardAnimation(self, place)
        self._checkmate, self._stamped = Checkmate.of(self.app, game), True
        self.review_runner = self._begin_review() if result.is_worth_reviewing else None
        self._face: OpponentFace | None = None
        if face := setup.opponent.face:
            self._face = OpponentFace(self, face)
            talker = Talker(face, setup.side.opponent, context.rng)
            self._face.react(talker.farewell(game, result.winner, result.reason), lasting=True)

    def _begin_review(self) -> ReviewRunner:
        record, side = self._saved.to_record(), self._saved.setup.side
        runner = ReviewRunner(self, record, lambda: self._stepper.ply, side)
        adviser = chosen_adviser(self.context, record.game)
        runner.begin(adviser, after=self._rewards.counting)  # so that the stars fly smoothly
        return runner

    def _open_review(self) -> None:
        ply = 0 if self._stepper.at_end else self._stepper.ply
        begun = self.review_runner.review if self.review_runner else None
        self.go(ToReview(self._saved.to_record(), self._seats, self._saved.setup.side, ply, begun))

    def shortcuts(self) -> Shortcuts:
        return {keys.LIFT_STAMP: self._lift_stamp}

    def build(self, area: Box) -> Iterator[Widget]:
        box, area = board_and_panel(area)
        yield self._board.at(box)
        if self._checkmate and self._stepper.at_end:
            yield self._checkmate.over(self._board.grid, self._stamped)
        plates = self._plates.widgets(area, without_faces({s: self._plate(s) for s in Side}), 68)
        lower, upper = cut_bottom(area, 44, 8), cut_bottom(area, 54)
        if self._face:
            yield self._face.at(cut_top(area, 84, 4))
        lists = [*self._rewards.figures(area, self.review_runner), *self._rewards.star_goals(area)]
        yield from self._headline(area)
        yield from lists
        yield from self._onward_buttons(upper)
        yield from self._other_buttons(lower)
        yield from plates

    def _lift_stamp(self) -> None:
        """Show the pieces beneath the mate's name, or put it back."""
        self._stamped = not self._stamped

    def _title(self) -> Phrase:
        winner = self._result.winner
        if not winner:
            return Phrase("Draw")
        if self._result.is_defeat:
            return Phrase("{name} wins", name=self._seats[winner].name)
        if winner is self._saved.setup.own_side:
            return Phrase("You win!")
        return Phrase("{side} wins!", side=winner)

    def _plate(self, side: Side) -> PlateState:
        won = side is self._result.winner
        return PlateState(self._seats[side], Phrase("Winner") if won else "", won)

    def _headline(self, area: Box) -> Iterator[Widget]:
        why = self._why()
        why_height = self.app.canvas.paragraph_height(str(why), area.w - 24, theme.SMALL)
        area = centred(area, area.w, 52 + why_height + 8 + _CENTREPIECE)
        colour = theme.GOLD if self._result.is_victory else theme.TEXT
        yield Label(cut_top(area, 50, 2), self._title(), 36, colour, bold=True, align="centre")
        row = cut_top(area, why_height, 8).inflate(-24, 0)
        yield Label(row, why, theme.SMALL, theme.MUTED, align="centre", wrapped=True)
        if self._result.is_defeat and (lesson := self._how_it_was_lost()):
            yield MessageCard(centred(area, area.w, 112), lesson)
        elif self._rewards.has_stars:
            yield self._rewards.stars(centred(area, area.w, min(area.h - 6, 116)))
        else:
            lettering = lettering_file(self._lettering, self.app.settings.piece_set)
            yield Picture(centred(area, area.w, area.h - 20), lettering, colour)

    def _why(self) -> Words:
        """The line beneath the title, which says why the match ended."""
        outcome, mission = self._saved.outcome, self._result.mission
        if mission and (self._saved.setup.is_skirmish or not outcome):
            return mission.goal
        assert outcome
        if self._checkmate and mission:  # the stamp says it, and the stars need the room
            return ""
        if outcome.reason is Reason.RESIGNATION:  # or it would be said twice
            return explain_ending(self._saved, outcome)
        return f"{as_sentence(tr(outcome.reason))} · {explain_ending(self._saved, outcome)}"

    def _how_it_was_lost(self) -> Message | None:
        """The card for the game's turning point, as far as the review has found it."""
        if not (runner := self.review_runner):
            return None
        if not (point := runner.report.turning_point):
            return Message(Phrase("Turning point"), review_messages.why_unknown(runner.review))
        message = review_messages.on_turning_point(runner, point)
        comment = point.manner is TurningKind.AT_ONE_MOVE and runner.commentary.on(point.start)
        if comment and comment.played:
            return Message(message.title, comment.played.words, message.colour)
        return message

    def _onward_buttons(self, row: Box) -> Iterator[Widget]:
        ways: list[tuple[Words, Place]] = [(Phrase("Rematch"), ToPlay(self._saved.setup))]
        if self._mission_result:
            ways = list(self._mission_result.ways)
        elif harder := self._saved.setup.harder():
            ways.insert(not self._result.is_victory, (Phrase("Next level"), ToPlay(harder)))
        cells = columns(row, [1.5, *[1] * (len(ways) - 1)], 8)
        for cell, (label, place) in zip(cells, ways, strict=True):
            is_main = cell is cells[0]
            yield Button(
                cell, label, self.way_to(place), primary=is_main, size=19 if is_main else 16
            )

    def _other_buttons(self, row: Box) -> Iterator[Widget]:
        leave, share = cut_left(row, 46, 8), cut_right(row, 46, 8)
        way_out = Phrase("Back") if self._mission_result else Phrase("Menu")
        yield Button(leave, way_out, self.back, icon="back")
        runner, side = self.review_runner, self._result.side_to_coach
        retries = [(Phrase("Retry mistakes"), runner.way_to_retry(side))] if runner else []
        yield from button_row(row, (Phrase("Review"), self._open_review), *retries)
        yield Button(share, Phrase("Save or copy"), self._share_menu.ask_how, icon="download")
