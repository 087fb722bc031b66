"""An ordinary game, or one of the campaign: how it is saved, and the panel beside its board."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.language import Phrase
from game.match.match import Match
from game.match.player import OfferKind
from game.match.result import MatchResult, MissionStatus
from game.match.saver import MatchSaver
from game.profile.games.saved_game import SavedGame
from game.profile.settings import Settings
from game.scenes import keys
from game.scenes.board.controller import CARD_HEIGHT, SHORT_CARD, as_message
from game.scenes.board.layout import board_and_panel
from game.scenes.board.score_sheet import ScoreSheet
from game.scenes.coach.hints import Hints
from game.scenes.files.share_menu import ShareMenu
from game.scenes.mission import MissionCard, StratagemCard, seal_changed_pieces
from game.scenes.places import ToMatch, ToResult
from game.scenes.play import evaluation_card
from game.scenes.play.game_menu import GameMenu
from game.scenes.play.host import Panels, PlayParts
from game.scenes.play.plate_states import plate_states
from game.scenes.screen import ScreenContext
from game.scenes.seats import without_faces
from game.tablebases.proof import quick_verdict
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Widget, Words

_SMALL_FACE, _LEAST_SHEET = 68, 150  # heights


class GameHost:
    """The `MatchHost` that keeps a game among the player's saved games."""

    allows_undo = True

    def __init__(self, context: ScreenContext, place: ToMatch) -> None:
        self.saved, self.mission = place.saved, place.mission
        self.saver = MatchSaver(context.app.store, place.saved.setup, place.slot)
        self.seed = context.rng.getrandbits(30)

    def gives_aids(self, settings: Settings) -> bool:
        return settings.gives_aids_against(self.saved.setup.opponent)

    def judge(self, saved: SavedGame) -> MissionStatus | None:
        return self.mission.status(saved) if self.mission else None

    def save(self, match: Match) -> None:
        self.saver.save(match)

    def panels(self, parts: PlayParts) -> Panels:
        return GamePanel(parts, self)


class GamePanel(Panels):
    """The plates, the opponent's face or the score sheet, the coach's card, and Undo and Hint."""

    def __init__(self, parts: PlayParts, host: GameHost) -> None:
        screen, match, person, board, stepper, *_ = self._parts = parts
        self._host, self._match, self._person = host, match, person
        share = ShareMenu(screen, board, stepper, match.saved.to_record).ask_how
        self._sheet = ScoreSheet(board, stepper.game, share)
        self._menu = GameMenu(screen, match, person, board, share)
        self._hints = Hints(screen, on_hint=match.note_help)
        super().__init__(screen)
        if match.mission and (stratagem := match.mission.stratagem):
            seal_changed_pieces(board, stratagem)
        if not match.saved.plies_played and not match.is_over:
            parts.effects.begin()

    def follow(self) -> None:
        self._hints.clear()

    def end(self, result: MatchResult) -> None:
        self._hints.clear()
        mission, parts = self._host.mission, self._parts
        mission_result = mission.conclude(result.saved) if mission else None
        place = ToResult(result, parts.board.bottom, self._host.saver.new_stars, mission_result)
        parts.effects.end(result, then=partial(parts.screen.give_way_to, place))

    def shortcuts(self) -> Shortcuts:
        shortcuts = {
            keys.UNDO: self._undo if self._match.can_take_back(self._person.side) else None,
            keys.HINT: self._hint if self._person.is_to_move else None,
            keys.OFFER_DRAW: self._menu.offer_draw,
            keys.RESIGN: self._menu.resign,
        }
        return dict.fromkeys(shortcuts) if self._match.is_over else shortcuts

    def _undo(self) -> None:
        self._parts.board.put_down()
        self._match.offer(OfferKind.TAKE_BACK, self._person.side)
        self._parts.follow_match()

    def _hint(self) -> None:
        self._parts.stepper.go_to_end()
        if self._hints.shows_hint:
            self._hints.show_me(self._parts.board)
        else:
            self._hints.hint(self._parts.stepper.game)

    # What is shown

    def marks(self) -> Iterator[Mark]:
        yield from self._hints.marks()
        if (warning := self._person.warning) and self._person.refutation:
            yield from (Mark(Shape.RING, point) for point in warning.points)
            yield arrow(self._person.refutation, theme.DANGER)

    def advice(self) -> Message | None:
        warning = self._person.warning
        return as_message(warning, theme.DANGER) if warning else self._hints.advice()

    def widgets(
        self, area: Box, marks: Iterable[Mark], message: Message | None
    ) -> Iterator[Widget]:
        _, match, person, board, stepper, name_plates, effects, *_ = self._parts
        box, area = board_and_panel(area)
        yield board.at(box, marks)
        yield from effects.widgets()
        face, settings = effects.face, self.app.settings
        has_sheet = settings.show_moves or not face
        plates = name_plates.widgets(area, without_faces(plate_states(self.app, match, person)))
        buttons = cut_bottom(area, BUTTON_HEIGHT)
        # A long message pushes the score sheet up, but lies over a face, which keeps its size.
        room = area if has_sheet else area.copy()
        least = CARD_HEIGHT if settings.larger_text else SHORT_CARD
        card = board.growing_card(room, message or self._idle_message(), least)
        if not has_sheet:
            cut_bottom(area, least)
        if match.mission:
            yield MissionCard(cut_bottom(area, MissionCard.HEIGHT), match.mission)
            if stratagem := match.mission.stratagem:
                yield StratagemCard(cut_bottom(area, StratagemCard.HEIGHT), stratagem)
        elif settings.show_evaluation:
            box = cut_bottom(area, evaluation_card.HEIGHT)
            side, exact_result = match.setup.side, quick_verdict(stepper.game)
            yield evaluation_card.EvaluationCard(box, board.position, side, exact_result)
        if face and not has_sheet:
            yield face.at(area, self._caption())
        elif face and area.h > _SMALL_FACE + _LEAST_SHEET:
            yield face.at(cut_top(area, _SMALL_FACE, 6))
        if has_sheet:
            yield from self._sheet.widgets(area, stepper.move_list, stepper.shortcuts())
        yield card
        yield from self._buttons(buttons)
        yield from plates

    def _idle_message(self) -> Message:
        title = Phrase("{side} to move.", side=self._match.turn)
        if self._match.saved.plies_played < 2 and self._person.is_to_move:
            return Message(title, Phrase("Click a piece and then a point, or drag it there."))
        return Message(title)

    def _caption(self) -> Words:
        """What stands beneath the opponent's face."""
        match = self._match
        if match.mission and match.setup.is_skirmish:
            return match.mission.title
        return self._sheet.caption or match.setup.opponent.blurb

    def _buttons(self, row: Box) -> Iterator[Widget]:
        actions = {**self.shortcuts(), **self._parts.screen.shortcuts()}
        if self._person.warning:
            back, on = columns(row, 2, 8)
            yield Button(back, Phrase("Take it back"), self._undo, primary=True, size=16)
            yield Button(on, Phrase("Play on"), self._person.dismiss_warning, size=16)
            return
        leave = cut_left(row, 46, 8)
        pause, more = cut_right(row, 46, 8), cut_right(row, 46, 8)
        way_out = Phrase("Map") if self._host.mission else Phrase("Menu")
        yield Button(leave, way_out, actions[keys.BACK], icon="back")
        if self._match.failure:
            yield Button(row, Phrase("Try again"), self._parts.restart_engine, primary=True)
        else:
            hint = Phrase("Show me") if self._hints.shows_hint else Phrase("Hint")
            undo = Phrase("Undo"), actions[keys.UNDO]
            yield from button_row(row, undo, (hint, actions[keys.HINT]))
        open_menu = None if self._match.is_over else lambda: self._menu.open(self._sheet.caption)
        yield Button(more, Phrase("More"), open_menu, icon="more")
        yield Button(pause, Phrase("Pause and settings"), actions[keys.PAUSE], icon="pause")
