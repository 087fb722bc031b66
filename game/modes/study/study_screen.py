"""A game to look through. It opens plainly or on its review, with the study tools a level below."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.modes.study.view import Tab, View
from game.modes.study.widgets.comment_card import notices_title
from game.modes.study.widgets.deal_overlay import DealOverlay
from game.modes.study.widgets.game_stepper import GameStepper
from game.modes.study.widgets.moves_panel import MovesPanel
from game.modes.study.widgets.replay_panel import ReplayPanel, Ways
from game.modes.study.widgets.study_saver import StudySaver
from game.modes.study.widgets.tools_panel import ReviewTab, StudyTools
from game.modes.study.widgets.tree_rewriter import TreeRewriter
from game.modes.study.widgets.view_layout import ViewLayout, divide
from game.profile.games.saved_game import for_sharing, has_secrets, own_setup
from game.records.tree_editor import TreeEditor
from game.rules import Move, Side
from game.scenes import keys
from game.scenes.board.controller import BoardController, BoardHandlers
from game.scenes.board.score_sheet import next_notation
from game.scenes.board.tree_stepper import TreeStepper
from game.scenes.choices import NOTATIONS, SIDES
from game.scenes.coach.hints import Hints
from game.scenes.coach.review_display import ReviewDisplay, ReviewFactory
from game.scenes.places import Seats, To, ToDraft, ToGuess, ToKeys, ToNewGame, ToReplay, ToReview
from game.scenes.screen import Screen, ScreenContext
from game.scenes.seats import tagged_seats
from game.ui.board.marks import Mark
from game.ui.core.scene import Shortcuts
from game.ui.core.scripts import Script
from game.ui.draw import theme
from game.ui.draw.layout import Box
from game.ui.widgets.moves.move_tree import Grades
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Action, Widget

_MOST_NOTICES = 5
_STUDY_KEYS = ToKeys(keys.ON_THE_STUDY_BOARD)


class StudyScreen(Screen):
    """A game's tree on a board. Its `View` says which panels stand beside it."""

    toasts_top = 126.0

    def __init__(
        self, context: ScreenContext, place: ToReplay | ToReview, make_review: ReviewFactory
    ) -> None:
        super().__init__(context)
        if has_secrets(place.record):  # it was opened as a file, which must not be saved over
            place = ToReplay(for_sharing(place.record, ""), place.seats, place.bottom)
        self._place, self._make_review = place, make_review
        replay = place if isinstance(place, ToReplay) else ToReplay(*place[:3])
        self.editor = editor = TreeEditor(place.record)
        line = place.record.game.moves[: place.ply] if isinstance(place, ToReview) else place.line
        editor.follow_moves(line)
        self._view = self._first_view = View.RECORD
        self._review: ReviewDisplay | None = None
        self._hints = Hints(self)
        handlers = BoardHandlers(
            mover=lambda: editor.game.position.turn,
            play=self._play,
            typed=lambda text: self.stepper.play_typed(text),
            draw=editor.draw,
        )
        self.board = BoardController(self, editor.game.position, place.bottom, handlers)
        self.stepper: TreeStepper = TreeStepper(self, self.board, editor, self._note_place)
        self._rewriter = TreeRewriter(self, self.board, editor, self.stepper)
        self._tools = StudyTools(self, self.board, editor, replay, self._rewriter)
        self._deal = DealOverlay(self.board, editor)
        self._saver = StudySaver(self, self.board, editor, replay)
        games = GameStepper(self, self.board, replay.book, lambda: self._view.shows_tools)
        moves = MovesPanel(self, self.board, editor, self.stepper, self._grades, games)
        ways = Ways(self._open_review, self._open_tools, self._guess, self._play_on)
        plain = ReplayPanel(self.board, editor, self.stepper, ways)
        self._layout = ViewLayout(
            self.board, moves, plain, self._tools, self._saver, self._step_out, self._offer_more
        )
        # A beginner who tries a move in a game of their own has made nothing to keep.
        self._saver.draft.is_wanted = isinstance(place, ToReplay) and not own_setup(place.record)
        self._revision, self._root = editor.revision, editor.root
        if isinstance(place, ToReview):
            self._first_view = View.SUMMARY
            self._open_review()
        elif place.study:
            self._first_view = View.TOOLS_OVER_RECORD
            self._open_tools()
        self._tell_notices()

    # Changing the view

    def _show(self, view: View) -> None:
        """Go to `view`. Every change of view comes through here."""
        if view is self._view:
            return
        if view.shows_summary:
            self.stepper.return_to_main_line()
        if view.shows_tools != self._view.shows_tools:
            self.focus = None
        if view is View.TOOLS_OVER_REVIEW:
            self._tools.tab = Tab.REVIEW
        self._view, self.stepper.extends_game = view, view.is_studying
        self._saver.draft.is_wanted |= view.is_studying
        self._tools.follow(view)
        self.app.redraw()

    def _open_review(self) -> None:
        begun = self._place.begun if isinstance(self._place, ToReview) else None
        self._review = self._review or self._make_review(
            self, self.board, self.editor, self.stepper, self._hints, begun
        )
        if not self._view.is_studying:
            self._open_summary()

    def _open_summary(self) -> None:
        self._show(self._view.open_summary(self._has_moves))

    def _leave_summary(self) -> None:
        self._show(self._view.leave_summary())

    def _open_tools(self) -> None:
        self._show(self._view.open_tools())

    def _with_tools(self, action: Action) -> None:
        self._open_tools()
        action()

    def _step_out(self) -> None:
        if view := self._view.step_out(self._first_view, self._has_moves):
            self._show(view)
        else:
            self.back()

    @property
    def _has_moves(self) -> bool:
        return bool(self.editor.root.children)

    # Following the editor

    def update(self, seconds: float) -> None:
        if self._tools.is_writing:  # or the words would go to the next move
            self.stepper.autoplay.cancel()

    def catch_up(self) -> None:
        if self._revision != self.editor.revision:
            was_mirrored = self._root is not self.editor.root
            self._revision, self._root = self.editor.revision, self.editor.root
            if self._review and not self._review.is_current:
                self._review.discard()
                self._review = None
                self._show(self._view.drop_review())
                if was_mirrored:  # the kept review serves either image
                    self._open_review()
        super().catch_up()
        if self.board.message:  # which has no card in the summary
            self._leave_summary()

    def _note_place(self) -> None:
        self._hints.clear()
        self._leave_summary()

    def _tell_notices(self) -> None:
        if notices := self._place.record.notices:
            lines = "\n".join(map(str, notices[:_MOST_NOTICES]))
            self.board.remark(Message(notices_title(notices), lines, theme.GOLD))

    @property
    def _seats(self) -> Seats:
        """As the screen was given them, but for any name that has been edited since."""
        tags, given = self.editor.tags, self._place.record.tags
        edited = [side for side in Side if tags.get(side.title()) != given.get(side.title())]
        return {
            side: seat._replace(name=tags.get(side.title()) or SIDES[side])
            if side in edited
            else seat
            for side, seat in self._place.seats.items()
        }

    # Actions

    def shortcuts(self) -> Shortcuts:
        return {
            keys.BACK: self._step_out,
            keys.STUDY: lambda: self._show(self._view.toggle_tools()),
            **{key: partial(self._with_tools, way) for key, way in self._tools.ways_in().items()},
            keys.HELP: self.way_to(_STUDY_KEYS if self._view.shows_tools else To.KEYS),
            keys.GUESS: self._guess,
            keys.HINT: self._review.hint() if self._review and self._shows_grade else None,
            **(self._tools.shortcuts() if self._view.shows_tools else {}),
        }

    def _play(self, move: Move) -> None:
        if self._rewriter.asks:
            self._rewriter.answer(move)
        else:
            self.stepper.play(move)

    def _play_on(self) -> None:
        self.go(ToNewGame(self.editor.game.copy()))

    def _guess(self) -> None:
        editor, side = self.editor, self.board.bottom
        line = tuple(editor.game.moves) if editor.node.children else ()
        self.go(ToGuess(editor.to_record(), self._seats, side, line))

    def _offer_more(self) -> None:
        notation = Phrase("Notation: {name}", name=NOTATIONS[self.app.notation])
        self.ask(
            Phrase("More"),
            Phrase("Draw arrows and rings on the board with the right button."),
            *self._deal.answers(),
            (Phrase("Guess the move"), self._guess),
            (Phrase("Play on from here"), self._play_on),
            (Phrase("Mirror the game"), self.all_shortcuts()[keys.MIRROR]),
            (Phrase("Game details"), self.all_shortcuts()[keys.DETAILS]),
            (notation, lambda: next_notation(self.app)),
            (Phrase("Keys"), self.way_to(_STUDY_KEYS)),
            (Phrase("Cancel"), None),
        )

    # Widgets

    @property
    def _shows_grade(self) -> bool:
        return self._view is View.MOVE_BY_MOVE or self._tools.shown_tab is Tab.REVIEW

    def build(self, area: Box) -> Iterator[Widget]:
        boxes, layout, review, seats = divide(area), self._layout, self._review, self._seats
        yield self.board.at(boxes.board, self._marks())
        yield from self._deal.widgets(boxes.board)
        if self._view.shows_tools:
            begin = self._open_review if self._has_moves else None
            yield from layout.study(boxes, seats, ReviewTab(review, begin, self._open_summary))
        elif review and self._view.shows_summary:
            yield from layout.summary(boxes, seats, review, self._leave_summary)
        elif review and self._view is View.MOVE_BY_MOVE:
            back = Phrase("Summary") if self._has_moves else Phrase("Back")
            yield from layout.move_by_move(boxes, seats, review, back, self._open_tools)
        else:
            yield from layout.record(boxes, seats)

    def _marks(self) -> Iterator[Mark]:
        if self.board.position != self.editor.game.position:  # a hint's line is being shown
            return
        if not self._view.shows_summary:
            yield from self.stepper.marks()
        if self._view.shows_tools:
            yield from self._tools.marks()
        if self._review and self._shows_grade:
            yield from self._review.marks()

    def _grades(self) -> Grades:
        return self._review.grades() if self._review else {}


def open_draft(context: ScreenContext, place: ToDraft) -> None:
    """Read a draft, and open it on the study screen unless the player has moved on."""
    app = context.app

    def script() -> Script:
        draft = yield from app.disk_task(partial(app.store.drafts.reopen, place.path))
        if not draft:
            app.tell(Phrase("That draft can no longer be opened."))
            place.if_gone()
            return
        if place.instead_of:
            context.stack.remove(place.instead_of)
        record, heading = draft.record, draft.heading
        replay = ToReplay(record, tagged_seats(record), heading.bottom, study=True)
        context.go(replay._replace(book=place.book, origin=heading.origin, draft=draft))

    context.play_request(script())
