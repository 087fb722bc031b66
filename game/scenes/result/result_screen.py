"""The screen that follows a match: who won and why, beside the final position."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.bot.characters import Mood
from game.coach.ideas.idea import joined, list_pieces
from game.coach.review.turning_point import TurningKind
from game.coach.talk.talker import Talker
from game.language import Phrase, as_sentence, tr
from game.match.result import explain_ending
from game.rules import Reason
from game.scenes import keys
from game.scenes.board.checkmate import Checkmate
from game.scenes.board.controller import BoardController, BoardHandlers
from game.scenes.board.layout import board_and_wings
from game.scenes.board.line_stepper import LineStepper
from game.scenes.coach import review_messages
from game.scenes.coach.hints import chosen_adviser
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.files.share_menu import ShareMenu
from game.scenes.mission import seal_changed_pieces
from game.scenes.opponent_face import OpponentFace
from game.scenes.places import Answer, BackFrom, ToResult, ToReview
from game.scenes.play.start import name_of_way_out
from game.scenes.result.celebration import Celebration
from game.scenes.result.figures import ROW, TALL_ROW, Figure, Figures
from game.scenes.result.ways_on import Way, ways_on
from game.scenes.screen import Screen, ScreenContext
from game.scenes.seats import seats_in
from game.ui.board.seal import Seal
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import GAP, Box, centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.draw.sprites import lettering_file
from game.ui.draw.text.lettering import estimated_width, in_two_lines
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.portrait import full_height
from game.ui.widgets.text_cards import Message, MessageCard, message_height
from game.ui.widgets.widget import Heading, Label, Picture, State, Widget, Words

_VERDICT_SIZE, _LEAST_VERDICT = 72, 44  # the largest, and the least on one line
_NEVER_TURNED = Seal("揭", theme.PLUM)
_RED_HEIGHT, _QUIET_HEIGHT, _TALLEST_CARD = 64, 46, 150


@dataclass
class WayButton(Button):
    """A way on, with the face of the opponent that it leads to."""

    face: str | None = field(default=None, kw_only=True)

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        if self.face:
            box, size = inset(box, 8, 0), box.h - 12
            draw_medallion(canvas, self.face, Mood.CALM, cut_left(box, size, 0).center, size)
        super().draw_face(canvas, box)


class ResultScreen(Screen):
    """The verdict, the rewards and the ways on. It begins the review in the background."""

    def __init__(self, context: ScreenContext, place: ToResult) -> None:
        super().__init__(context)
        self._result = result = place.result
        self._saved = saved = result.saved
        game, setup = saved.game, saved.setup
        self._seats = seats_in(self.app, saved)
        self._way_back = place.way_back
        self._ways = ways_on(result, place.mission_result)
        if place.way_back:  # any other way on would close the screen beneath
            self._ways = [Way(place.way_back, BackFrom(self))]
        handlers = BoardHandlers(touch=lambda point: self._lift_stamp())
        self._board = BoardController(self, game.position, place.bottom, handlers)
        if result.mission and result.mission.stratagem:
            seal_changed_pieces(self._board, result.mission.stratagem)
        self._stepper = LineStepper(self._board, game, has_list=False)
        self._share_menu = ShareMenu(self, self._board, self._stepper, saved.to_record)
        self._stepper.go_to_end()
        unturned = game.position.face_down_points()
        if saved.deal:
            self._board.seals = dict.fromkeys(unturned, (_NEVER_TURNED,))
            self._board.turn_up(saved.deal, at_once=True)
        self._celebration = Celebration(self, place)
        self._figures = Figures(self, result, self._celebration.climax)
        self._checkmate, self._stamped = Checkmate.of(self.app, game), not unturned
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
        runner.begin(adviser, after=self._figures.counting)  # so that the stars fly smoothly
        return runner

    def _open_turning_point(self) -> None:
        point = self.review_runner.report.turning_point if self.review_runner else None
        is_a_move = point and point.manner is TurningKind.AT_ONE_MOVE
        self._open_review(point.end if point and is_a_move else None)

    def _open_review(self, ply: int | None = None) -> None:
        if ply is None:
            ply = 0 if self._stepper.at_end else self._stepper.ply
        begun = self.review_runner.review if self.review_runner else None
        self.go(ToReview(self._saved.to_record(), self._seats, self._saved.setup.side, ply, begun))

    def _open_more(self) -> None:
        """What has no button of its own."""
        runner, side = self.review_runner, self._result.side_to_coach
        answers: list[Answer] = [(way.label, self.way_to(way.place)) for way in self._ways[2:]]
        if runner and (retry := runner.way_to_retry(side)):
            answers.append((Phrase("Retry mistakes"), retry))
        answers.append((Phrase("Save or copy"), self._share_menu.ask_how))
        self.ask(Phrase("More"), "", *answers, (Phrase("Back"), None))

    def shortcuts(self) -> Shortcuts:
        return {keys.LIFT_STAMP: self._lift_stamp}

    def build(self, area: Box) -> Iterator[Widget]:
        left, middle, right = board_and_wings(area)
        yield self._board.at(middle)
        if self._checkmate and self._stepper.at_end:
            yield self._checkmate.over(self._board.grid, self._stamped)
        figures = self._figures.listed(self.review_runner, self._open_review)
        if left:
            buttons = list(self._buttons(right, is_stacked=True))
            rows = list(_figure_rows(left, figures, TALL_ROW))
            if self._face:
                yield self._face.at(centred(right, right.w, full_height(right.w)))
            else:
                yield self._character(centred(right, right.w, right.w * 0.8))
            yield from self._verdict(left, has_character=bool(self._face))
        else:
            buttons = list(self._buttons(right, is_stacked=False))
            rows = list(_figure_rows(right, figures, ROW))
            if self._face:
                is_full = self._celebration.goals and len(figures) > 1
                yield self._face.at(cut_top(right, 76 if is_full else 150, 4))
            yield from self._verdict(right, has_character=True)
        yield from (*buttons, *rows, *self._celebration.confetti(area))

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

    def _verdict(self, area: Box, has_character: bool) -> Iterator[Widget]:
        """Who won and why, above the stars and the turning point, or else above a character."""
        canvas, why = self.app.canvas, self._why()
        lesson = self._how_it_was_lost() if self._result.is_defeat else None
        title, width = str(self._title()), area.w - 16
        lines = [title] if width / estimated_width(title) >= _LEAST_VERDICT else in_two_lines(title)
        size = min(_VERDICT_SIZE, *(width / estimated_width(line) for line in lines))
        why_height = canvas.paragraph_height(str(why), area.w - 8, theme.SMALL)
        head = len(lines) * size * 1.1 + why_height + 20
        card = min(max(96, message_height(lesson, area.w, canvas)), _TALLEST_CARD) if lesson else 0
        has_centrepiece = self._celebration.goals or (has_character and not lesson)
        centrepiece = min(area.h - head - card - GAP, 250) if has_centrepiece else 0
        area = centred(area, area.w, head + centrepiece + card + GAP)
        for line in lines:
            yield Heading(cut_top(area, size * 1.1, 0), line, size, self._colour)
        cut_top(area, 0, 6)
        row = inset(cut_top(area, why_height, 14), 4, 0)
        yield Label(row, why, theme.SMALL, align="centre", wrapped=True)
        if self._celebration.goals:
            yield from self._celebration.stars(cut_top(area, centrepiece))
        elif centrepiece:
            yield self._character(inset(cut_top(area, centrepiece), 0, centrepiece * 0.12))
        if lesson:
            face = partial(_draw_lesson, lesson)
            yield Card(
                cut_top(area, card), Phrase("Turning point"), self._open_turning_point, face=face
            )

    @property
    def _colour(self) -> Colour:
        return theme.GOLD if self._result.is_victory else theme.TEXT

    def _character(self, box: Box) -> Widget:
        """The result as one Chinese character."""
        word = "loss" if self._result.is_defeat else "win" if self._result.winner else "draw"
        return Picture(box, lettering_file(word, self.app.settings.piece_set), self._colour)

    def _why(self) -> Words:
        """The line beneath the title, which says why the match ended."""
        outcome, mission = self._saved.outcome, self._result.mission
        if mission and (self._saved.setup.is_skirmish or not outcome):
            return mission.goal
        assert outcome
        if self._checkmate and mission:  # the stamp says it, and the stars need the room
            return ""
        parts = [tr("Jieqi")] if self._saved.setup.rules.is_jieqi else []
        if outcome.reason is not Reason.RESIGNATION:  # or it would be said twice
            parts.append(as_sentence(tr(outcome.reason)))
        why = " · ".join([*parts, str(explain_ending(self._saved, outcome))])
        lost = self._lost_unseen() if self._saved.deal else None
        return Phrase("{first} {second}", first=why, second=lost) if lost else why

    def _lost_unseen(self) -> Phrase | None:
        """What the player's face-down pieces were, that only their captor saw."""
        game, side = self._saved.game, self._saved.setup.own_side
        taken = (
            move.revealed_of(side)
            for position, move in zip(game.positions, game.moves, strict=False)
            if side and position.turn is not side
        )
        pieces = [piece for piece in taken if piece]
        return (
            Phrase("You lost {pieces} face down.", pieces=list_pieces(pieces)) if pieces else None
        )

    def _how_it_was_lost(self) -> Message | None:
        """The card for the game's turning point, as far as the review has found it."""
        if not (runner := self.review_runner):
            return None
        if not (point := runner.report.turning_point):
            return Message(Phrase("Turning point"), review_messages.why_unknown(runner.review))
        message = review_messages.on_turning_point(runner, point)
        comment = point.manner is TurningKind.AT_ONE_MOVE and runner.commentary.on(point.start)
        if comment and (idea := comment.played):
            cause = joined(idea.words, idea.sequel_with(self.app.name_move))
            return Message(message.title, cause, message.colour)
        return message

    def _buttons(self, area: Box, is_stacked: bool) -> Iterator[Widget]:
        """The red way on, at most one other, and the quiet ones, cut from the bottom of `area`."""
        quiet, second = cut_bottom(area, _QUIET_HEIGHT), self._ways[1:2]
        leave = cut_left(quiet, 52, 8)
        has_more = not self._saved.setup.is_skirmish or len(self._ways) > 2
        more = cut_right(quiet, 52, 8) if has_more else None
        boxes = [cut_bottom(area, _QUIET_HEIGHT) if is_stacked else quiet for _ in second]
        boxes.insert(0, cut_bottom(area, _RED_HEIGHT))
        for box, way in zip(boxes, self._ways, strict=False):
            is_red, action = way is self._ways[0], self.way_to(way.place)
            size = theme.LARGE if is_red else 16
            yield WayButton(box, way.label, action, primary=is_red, size=size, face=way.face)
        way_out = Phrase("Map") if self._result.mission else name_of_way_out(self._saved.setup)
        yield Button(leave, self._way_back or way_out, self.back, icon="back")
        if more:
            yield Button(more, Phrase("More"), self._open_more, icon="more")


def _draw_lesson(lesson: Message, canvas: Canvas, box: Box) -> None:
    MessageCard(box, lesson).draw(canvas, State.PLAIN)


def _figure_rows(area: Box, figures: Sequence[Figure], height: float) -> Iterator[Widget]:
    """A row for each figure, cut from the bottom of `area`."""
    boxes = [cut_bottom(area, height, 8) for _ in figures]
    return (figure.at(box) for figure, box in zip(figures, reversed(boxes), strict=True))
