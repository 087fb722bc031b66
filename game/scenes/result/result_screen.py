"""Who won and why, beside the final position."""

from collections.abc import Iterator

from game.coach.review.turning import TurningKind
from game.coach.talk import Talker
from game.language import Phrase, as_sentence, tr
from game.match.clocks import explain_ending
from game.match.cursor import Cursor
from game.profile.opponents import OpponentKind
from game.rules import Reason, Side
from game.scenes import keys
from game.scenes.board.board_pane import board_and_panel
from game.scenes.board.checkmate import Checkmate
from game.scenes.board.game_view import GameView
from game.scenes.board.table import Turns
from game.scenes.coach import review_messages
from game.scenes.coach.hints import HintsAndWarnings
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.files.share_menu import ShareMenu
from game.scenes.opponent_face import OpponentFace
from game.scenes.places import Place, ToPlay, ToResult, ToRetry, ToReview
from game.scenes.play.effects import winner_in
from game.scenes.result.reward_animation import RewardAnimation
from game.scenes.screen import Screen, ScreenContext
from game.scenes.seats import face_of, seats_in, without_faces
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import Box, centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.draw.sprites import lettering_file
from game.ui.widgets.basic import Button, Label, Picture, Widget, Words, button_row
from game.ui.widgets.cards import Message, MessageCard
from game.ui.widgets.plate import PlateState

_LETTERING = {Sound.WIN: "win", Sound.DRAW: "draw", Sound.LOSS: "loss"}
_CENTREPIECE = 150  # the most that the stars, the character or the card beneath the verdict take


class ResultScreen(Screen):
    def __init__(self, context: ScreenContext, place: ToResult) -> None:
        super().__init__(context)
        saved, setup = place.saved, place.saved.setup
        self.saved, self.debriefing, self.winner = saved, place.debriefing, winner_in(place)
        self.seats = seats_in(self.app, saved)
        self.cursor = Cursor(saved.game, len(saved.game.moves))
        nobody_moves = Turns(lambda: None, lambda move: None, touch=self._lift_stamp)
        self.view = GameView(self, self.cursor, place.bottom, nobody_moves, has_sheet=False)
        self.share_menu = ShareMenu(self, self.cursor, saved.to_record)
        self.sound, self.title = self._fanfare_and_title()
        self.app.audio.play(self.sound)
        self.rewards = RewardAnimation(self, place, won=self.sound is Sound.WIN)
        self._checkmate, self._stamped = Checkmate.of(self.app, saved.game), True
        self.review_runner: ReviewRunner | None = None
        if len(saved.game.moves) > len(setup.given_moves) + 1 and not setup.is_skirmish:
            self.review_runner = ReviewRunner(
                self, saved.to_record(), lambda: self.cursor.ply, setup.side
            )
            self.review_runner.begin(HintsAndWarnings(self).adviser)
            self.review_runner.waits_for = self.rewards.counting  # so that the stars fly smoothly
        self.opponent_face: OpponentFace | None = None
        if face := face_of(setup.opponent):
            talker, self.opponent_face = (
                Talker(face, setup.side.opponent, context.rng),
                OpponentFace(self, face),
            )
            by_the_rules = saved.outcome and saved.outcome.winner is self.winner
            reason = saved.outcome.reason if saved.outcome and by_the_rules else None
            self.opponent_face.react(talker.farewell(saved.game, self.winner, reason), lasting=True)

    def review(self) -> None:
        ply = 0 if self.cursor.at_end else self.cursor.ply
        begun = self.review_runner.review if self.review_runner else None
        self.go(ToReview(self.saved.to_record(), self.seats, self.saved.setup.side, ply, begun))

    def shortcuts(self) -> Shortcuts:
        return {keys.LIFT_STAMP: self._lift_stamp}

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        yield self.view.table.at(board)
        if self._checkmate and self.cursor.at_end:
            yield self._checkmate.over(self.view.table.board.view.grid, self._stamped)
        plates = self.view.plates(area, without_faces({s: self._plate(s) for s in Side}), 68)
        lower, upper = cut_bottom(area, 44, 8), cut_bottom(area, 54)
        if self.opponent_face:
            yield self.opponent_face.at(cut_top(area, 84, 4))
        lists = [*self.rewards.figures(area, self.review_runner), *self.rewards.star_goals(area)]
        yield from self._verdict(area)
        yield from lists
        yield from self._ways_on(upper)
        yield from self._ways_back(lower)
        yield from plates

    def _lift_stamp(self) -> None:
        """Show the pieces beneath the mate's name, or put it back."""
        self._stamped = not self._stamped

    def _fanfare_and_title(self) -> tuple[Sound, Phrase]:
        winner, setup = self.winner, self.saved.setup
        if not winner:
            return Sound.DRAW, Phrase("Draw")
        if setup.opponent is OpponentKind.SECOND_PLAYER:
            return Sound.WIN, Phrase("{side} wins!", side=winner)
        if winner is setup.side:
            return Sound.WIN, Phrase("You win!")
        return Sound.LOSS, Phrase("{name} wins", name=self.seats[winner].name)

    def _plate(self, side: Side) -> PlateState:
        won = side is self.winner
        return PlateState(self.seats[side], Phrase("Winner") if won else "", won)

    def _verdict(self, area: Box) -> Iterator[Widget]:
        won, why = self.sound is Sound.WIN, self._why()
        why_height = self.app.canvas.paragraph_height(str(why), area.w - 24, theme.SMALL)
        area = centred(area, area.w, 52 + why_height + 8 + _CENTREPIECE)
        colour = theme.GOLD if won else theme.TEXT
        yield Label(cut_top(area, 50, 2), self.title, 36, colour, bold=True, align="centre")
        row = cut_top(area, why_height, 8).inflate(-24, 0)
        yield Label(row, why, theme.SMALL, theme.MUTED, align="centre", wrapped=True)
        if self.sound is Sound.LOSS and (lesson := self._how_it_was_lost()):
            yield MessageCard(centred(area, area.w, 112), lesson)
        elif self.rewards.has_stars:
            yield self.rewards.stars(centred(area, area.w, min(area.h - 6, 116)))
        else:
            lettering = lettering_file(_LETTERING[self.sound], self.app.settings.piece_set)
            yield Picture(centred(area, area.w, area.h - 20), lettering, colour)

    def _why(self) -> Words:
        outcome = self.saved.outcome
        if self.debriefing and (self.saved.setup.is_skirmish or not outcome):
            return self.debriefing.briefing.goal
        assert outcome
        if self._checkmate and self.debriefing:  # the stamp says it, and the stars need the room
            return ""
        if outcome.reason is Reason.RESIGNATION:  # or it would be said twice
            return explain_ending(self.saved, outcome)
        return f"{as_sentence(tr(outcome.reason))} · {explain_ending(self.saved, outcome)}"

    def _how_it_was_lost(self) -> Message | None:
        if not (review_runner := self.review_runner):
            return None
        if not (point := review_runner.report.turning_point):
            return Message(
                Phrase("Turning point"), review_messages.why_unknown(review_runner.review)
            )
        message = review_messages.on_turning_point(review_runner, point)
        comment = point.manner is TurningKind.AT_ONE_MOVE and review_runner.commentary.on(
            point.start
        )
        if comment and comment.played:
            return Message(message.title, comment.played.words, message.colour)
        return message

    def _ways_on(self, row: Box) -> Iterator[Widget]:
        ways: list[tuple[Words, Place]] = [(Phrase("Rematch"), ToPlay(self.saved.setup))]
        if self.debriefing:
            ways = list(self.debriefing.ways)
        elif harder := self.saved.setup.harder():
            ways.insert(self.sound is not Sound.WIN, (Phrase("Next level"), ToPlay(harder)))
        cells = columns(row, [1.5, *[1] * (len(ways) - 1)], 8)
        for cell, (label, place) in zip(cells, ways, strict=True):
            is_main = cell is cells[0]
            yield Button(
                cell, label, self.way_to(place), primary=is_main, size=19 if is_main else 16
            )

    def _ways_back(self, row: Box) -> Iterator[Widget]:
        leave, share = cut_left(row, 46, 8), cut_right(row, 46, 8)
        review_runner, side, retry = self.review_runner, self.saved.setup.side, None
        if review_runner and review_runner.review.complete:
            side = side if review_runner.player or not self.winner else self.winner.opponent
            if review_runner.report.mistakes(side):
                retry = self.way_to(ToRetry(review_runner.review, side))
        yield Button(
            leave, Phrase("Back") if self.debriefing else Phrase("Menu"), self.back, icon="back"
        )
        retries = [(Phrase("Retry mistakes"), retry)] if review_runner else []
        yield from button_row(row, (Phrase("Review"), self.review), *retries)
        yield Button(share, Phrase("Save or copy"), self.share_menu.ask_how, icon="download")
