"""What stands beside the board in an ordinary game, or in one of the campaign."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.language import Phrase
from game.match.player import OfferKind
from game.match.result import MatchResult
from game.match.saver import MatchSaver
from game.profile.games.scoring import why_unrated
from game.rules.points import Point
from game.scenes import keys
from game.scenes.board.controller import CARD_HEIGHT, SHORT_CARD, as_message
from game.scenes.board.layout import board_and_wings
from game.scenes.coach.hints import Hints
from game.scenes.files.share_menu import ShareMenu
from game.scenes.mission import MissionCard, StratagemCard, seal_changed_pieces
from game.scenes.places import JIEQI_RULES, Mission, ToResult
from game.scenes.play import evaluation_card
from game.scenes.play.game_cards import FacingGenerals, MoveNumberCard, NextStarCard
from game.scenes.play.game_menu import GameMenu
from game.scenes.play.host import Panels, PlayParts
from game.scenes.play.move_sheet import MoveSheet
from game.scenes.play.plate_states import plate_states
from game.scenes.play.start import name_of_way_out
from game.scenes.seats import without_faces
from game.tablebases.proof import quick_verdict
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    GAP,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.pool_tray import PoolTray
from game.ui.widgets.portrait import full_height
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Action, Widget, Words

_SMALL_FACE, _LEAST_SHEET, _ADVICE_CARD = 68, 110, 120  # heights


class GamePanels(Panels):
    """The player's things on the left and the opponent on the right, or all in one panel."""

    def __init__(
        self, parts: PlayParts, mission: Mission | None, saver: MatchSaver, way_back: Phrase | None
    ) -> None:
        screen, match, person, board, stepper, *_ = self._parts = parts
        self._match, self._person, self._mission, self._saver = match, person, mission, saver
        self._way_back = way_back
        share = ShareMenu(screen, board, stepper, match.saved.to_record).ask_how
        self._sheet = MoveSheet(board, stepper)
        self._menu = GameMenu(screen, match, person, board, share)
        self._hints = Hints(screen, on_hint=match.note_help)
        super().__init__(screen)
        # Read once, so that a new star is first seen as it flies in on the result.
        standing = self.app.store.progress.value.standing(match.setup.rules)
        self._stars_won = standing.against(match.setup.opponent).stars
        if match.mission and (stratagem := match.mission.stratagem):
            seal_changed_pieces(board, stratagem)
        if not match.saved.plies_played and not match.is_over:
            parts.effects.begin()

    def follow(self) -> None:
        self._hints.clear()

    def end(self, result: MatchResult) -> None:
        self._hints.clear()
        mission, parts = self._mission, self._parts
        mission_result = mission.conclude(result.saved) if mission else None
        place = ToResult(
            result, parts.board.bottom, self._saver.new_stars, mission_result, self._way_back
        )
        parts.effects.end(result, then=partial(parts.screen.give_way_to, place))

    def shortcuts(self) -> Shortcuts:
        shortcuts: dict[str, Action | None] = {
            keys.UNDO: self._undo if self._match.can_take_back(self._person.side) else None,
            keys.HINT: self._hint if self._person.is_to_move else None,
            keys.OFFER_DRAW: self._menu.offer_draw,
            keys.RESIGN: self._menu.resign,
        }
        if self._match.setup.rules.is_jieqi:
            shortcuts[keys.REFERENCE] = self._parts.screen.way_to(JIEQI_RULES)
        return dict.fromkeys(shortcuts) if self._match.is_over else shortcuts

    def _undo(self) -> None:
        self._parts.board.put_down()
        self._match.offer(OfferKind.TAKE_BACK, self._person.side)
        self._parts.follow_match()

    def _hint(self) -> None:
        self._parts.stepper.go_to_end()
        game, mission = self._parts.stepper.game, self._mission
        self._hints.step(self._parts.board, game, mission.helpful_moves(game) if mission else ())

    def touch(self, point: Point) -> None:
        if self._person.warning:  # the board waits for the answer, and would seem frozen
            self.app.tell(Phrase("Take your move back, or play on."), passing=True)

    # What is shown

    def marks(self) -> Iterator[Mark]:
        yield from self._hints.marks()
        if warning := self._person.warning:
            yield from (Mark(Shape.RING, point) for point in warning.points)
        if self._person.refutation:
            yield arrow(self._person.refutation, theme.DANGER)

    def advice(self) -> Message | None:
        warning = self._person.warning
        return as_message(warning, theme.DANGER) if warning else self._hints.advice()

    def widgets(
        self, area: Box, marks: Iterable[Mark], message: Message | None
    ) -> Iterator[Widget]:
        left, middle, right = board_and_wings(area)
        yield self._parts.board.at(middle, marks)
        yield from self._parts.effects.widgets()
        states = without_faces(plate_states(self.app, self._match, self._person))
        message = message or self._idle_message()
        if left:
            near = self._match.setup.own_side or self._parts.board.bottom
            plates = self._parts.plates.in_wings(left, right, near, states)
            yield from self._players_wing(left, message)
            yield from self._opponents_wing(right)
        else:
            plates = self._parts.plates.widgets(right, states)
            yield from self._one_panel(right, message)
        yield from plates

    def _players_wing(self, area: Box, message: Message) -> Iterator[Widget]:
        match, canvas = self._match, self.app.canvas
        buttons = cut_bottom(area, BUTTON_HEIGHT)
        card = self._parts.board.growing_card(area, message, self._least_card)
        if match.mission:
            height = MissionCard.height(match.mission, area.w, canvas)
            yield MissionCard(cut_top(area, min(height, area.h)), match.mission)
        else:
            box = cut_top(area, MoveNumberCard.height(area.w, canvas))
            game = self._parts.stepper.game
            caption = self._sheet.caption or self._occasion()
            yield MoveNumberCard(box, game.move_number(len(game.moves)), caption)
        is_wanted = self.app.settings.show_moves or not match.setup.is_skirmish
        if is_wanted and match.plies and area.h >= _LEAST_SHEET:
            yield from self._sheet.growing(area, has_caption=bool(match.mission))
        yield card
        yield from self._turn_buttons(buttons)

    def _opponents_wing(self, area: Box) -> Iterator[Widget]:
        match = self._match
        leave, more, pause = columns(cut_right(cut_bottom(area, BUTTON_HEIGHT), 172), 3, 8)
        has_star = match.setup.earns_stars and not match.mission
        below = self._extra_height
        if self._has_tray:
            below += PoolTray.HEIGHT + (GAP + NextStarCard.HEIGHT if has_star else 0)
        head = cut_top(area, min(full_height(area.w), area.h - below - GAP))
        yield self._opponent(head, match.setup.opponent.blurb)
        if self._has_tray:
            yield self._tray(cut_top(area, PoolTray.HEIGHT))
        if self._extra_height:
            yield self._extra_card(cut_top(area, self._extra_height))
        elif has_star:
            yield NextStarCard(cut_top(area, NextStarCard.HEIGHT), self._stars_won)
        offers_moves = match.setup.is_skirmish and bool(match.plies)
        yield from self._corner_buttons(leave, more, pause, offers_moves)

    def _one_panel(self, area: Box, message: Message) -> Iterator[Widget]:
        match, face = self._match, self._parts.effects.face
        has_sheet = self.app.settings.show_moves or (match.plies and not face)
        row = cut_bottom(area, BUTTON_HEIGHT)
        if self._has_tray:
            yield self._tray(cut_bottom(area, PoolTray.HEIGHT))
        # A long message pushes other cards up, but lies over a large face, which keeps its size.
        room = area if has_sheet or match.mission or self._extra_height else area.copy()
        card = self._parts.board.growing_card(room, message, self._least_card)
        if room is not area:
            cut_bottom(area, self._least_card)
        if match.mission:
            height = MissionCard.height(match.mission, area.w, self.app.canvas)
            spare = area.h - self._extra_height - _SMALL_FACE - 2 * GAP
            yield MissionCard(cut_bottom(area, min(height, spare)), match.mission)
        if self._extra_height:
            yield self._extra_card(cut_bottom(area, self._extra_height))
        if has_sheet and area.h >= _LEAST_SHEET:
            if face and area.h > _SMALL_FACE + _LEAST_SHEET + 40:
                yield face.at(cut_top(area, _SMALL_FACE, 6))
            yield from self._sheet.widgets(area)
        else:
            is_covered = card.box.top < area.bottom
            caption = self._sheet.caption or match.setup.opponent.blurb
            yield self._opponent(area, " " if is_covered else caption)
        yield card
        if self._person.warning:
            yield from self._turn_buttons(row)
            return
        leave, pause, more = cut_left(row, 46, 8), cut_right(row, 46, 8), cut_right(row, 46, 8)
        leave_button, *others = self._corner_buttons(leave, more, pause, offers_moves=bool(face))
        yield from (leave_button, *self._turn_buttons(row), *others)

    def _opponent(self, box: Box, caption: Words) -> Widget:
        if face := self._parts.effects.face:
            return face.at(box, caption)
        turn = None if self._match.is_over else self._match.turn
        return FacingGenerals(inset(box, 0, 16), self._parts.board.bottom, turn)

    @property
    def _has_tray(self) -> bool:
        return self._match.setup.rules.is_jieqi

    def _tray(self, box: Box) -> Widget:
        return PoolTray(box, self._parts.board.revealed_position, self._parts.board.bottom)

    @property
    def _least_card(self) -> float:
        """Advice gives way and comes back, and what stands above it should not jump each time."""
        if self._match.mission and self._match.mission.advice:
            return _ADVICE_CARD
        return CARD_HEIGHT if self.app.settings.larger_text else SHORT_CARD

    @property
    def _extra_height(self) -> float:
        """The height of the `_extra_card`, or 0 if there is none."""
        if self._match.mission:
            return StratagemCard.HEIGHT if self._match.mission.stratagem else 0
        # Its terms are Xiangqi's, and would mistake a face-down piece.
        is_wanted = self.app.settings.show_evaluation and not self._match.setup.rules.is_jieqi
        return evaluation_card.HEIGHT if is_wanted else 0

    def _extra_card(self, box: Box) -> Widget:
        """What stands beneath the opponent: his stratagem, or the evaluation."""
        match, game = self._match, self._parts.stepper.game
        if match.mission and match.mission.stratagem:
            return StratagemCard(box, match.mission.stratagem)
        side = match.setup.side
        return evaluation_card.EvaluationCard(box, game.position, side, quick_verdict(game))

    def _idle_message(self) -> Message:
        title, mission = Phrase("{side} to move.", side=self._match.turn), self._match.mission
        is_first = self._match.saved.plies_played < 2 and self._person.is_to_move
        how = Phrase("Click a piece and then a point, or drag it there.") if is_first else None
        if is_first and self._match.setup.rules.is_jieqi:
            how = Phrase("A face-down piece moves as its small mark shows, and then turns up.")
        if self._has_lost_unseen:
            how = Phrase("A face-down piece of yours was taken. Only its captor saw what it was.")
        if mission and mission.advice:
            return Message(mission.advice, how, theme.GOLD)
        return Message(title, how)

    @property
    def _has_lost_unseen(self) -> bool:
        """Whether the last move took a piece that the player never saw."""
        game = self._parts.stepper.game
        taken = game.captured(len(game.moves) - 1) if game.moves else None
        return bool(taken and taken.is_face_down)

    def _occasion(self) -> Words:
        """What kind of game this is, for as long as its opening has no name."""
        if self._match.setup.opponent.is_person:
            return self._match.setup.opponent.label
        if why := why_unrated(self._match.saved):
            return why.words
        return Phrase("A rated game, unless you use undo or a hint.")

    def _turn_buttons(self, row: Box) -> Iterator[Widget]:
        """Undo and Hint, or the answers to whatever holds up the game."""
        actions = self.shortcuts()
        if self._person.warning:
            back, on = columns(row, [3, 2], 8)
            yield Button(back, Phrase("Take it back"), self._undo, primary=True, size=16)
            yield Button(on, Phrase("Play on"), self._person.dismiss_warning, size=16)
        elif self._match.failure:
            yield Button(row, Phrase("Try again"), self._parts.restart_engine, primary=True)
        else:
            undo = Phrase("Undo"), actions[keys.UNDO]
            yield from button_row(row, undo, (self._hints.label, actions[keys.HINT]))

    def _corner_buttons(
        self, leave: Box, more: Box, pause: Box, offers_moves: bool
    ) -> list[Widget]:
        actions = self._parts.screen.shortcuts()
        way_out = Phrase("Map") if self._mission else name_of_way_out(self._match.setup)
        open_menu = partial(self._menu.open, self._sheet.caption, offers_moves)
        return [
            Button(leave, self._way_back or way_out, actions[keys.BACK], icon="back"),
            Button(more, Phrase("More"), None if self._match.is_over else open_menu, icon="more"),
            Button(pause, Phrase("Pause and settings"), actions[keys.PAUSE], icon="pause"),
        ]
