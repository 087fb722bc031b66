"""The campaign's map: one chapter's stages on its landscape, and a card for the one chosen."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from pygame import Vector2

from game.language import Phrase
from game.modes.campaign.briefings import briefing_due
from game.modes.campaign.fights import setup_of, stage_played_on
from game.modes.campaign.interludes import ToStory, interlude_due
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import (
    STARS_A_STAGE,
    CampaignChapter,
    CampaignStage,
    Study,
    ToBriefing,
    ToStage,
    ToStudyStage,
    chapter_of,
    chapters,
    stages,
)
from game.modes.campaign.widgets import map_road, star_counter
from game.modes.campaign.widgets.map_progress import MapProgress
from game.modes.campaign.widgets.stage_card import StageCard
from game.modes.campaign.widgets.stage_mission import StageMission
from game.profile.games.saved_game import SavedGame
from game.scenes import keys
from game.scenes.places import Place, To, ToMatch, ToNextStage, ToStageMatch
from game.scenes.screen import Screen, ScreenContext
from game.system.files.slots import Slot
from game.ui.core.scene import Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.draw.tween import ease, rise_and_fall
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.widget import Action, Heading, ProgressBar, State, Widget

_CARD_WIDTH, _TALLEST_CARD = 336, 790
_BUTTON_HEIGHT = 60
_LAST_LOOK = 0.6  # seconds, at a chapter that is won


class MapScreen(Screen):
    """Lets the player pick a stage, and on their return shows the stars and the flag move on."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._campaign = Campaign(self.app.store.progress)
        self._progress = MapProgress(self)
        self._page_turn = ScriptPlayer(self)  # to a chapter that has just opened
        self._awaits_return, self._has_been_away = False, True
        self._chosen, self._chapter = self._progress.flag, chapter_of(self._progress.flag)

    def await_return_from(self, stage: CampaignStage) -> None:
        """Note that `stage` is being played, so the map catches up once it is back on top."""
        self._awaits_return = True
        self._choose(stage)

    def notice_return(self) -> None:
        self._has_been_away = True

    def update(self, seconds: float) -> None:
        if not (self._has_been_away and self.is_on_top):
            return
        self._has_been_away = False
        if interlude := interlude_due(self._campaign, None):
            self.go(interlude)
        elif self._awaits_return:
            self._awaits_return, self.focus = False, None
            self._progress.catch_up(self._chapter)
            if self._progress.flag is not self._progress.previous_flag:
                self._chosen = self._progress.flag
                self._page_turn.play(self._follow_the_flag())
            self.app.redraw()

    def shortcuts(self) -> Shortcuts:
        return {
            keys.PREVIOUS: partial(self._step, -1),
            keys.NEXT: partial(self._step, 1),
            keys.ROW_UP: partial(self._turn_page, -1),
            keys.ROW_DOWN: partial(self._turn_page, 1),
        }

    def _follow_the_flag(self) -> Script:
        yield self._progress.flag_move
        yield _LAST_LOOK
        self._chapter = chapter_of(self._chosen)

    def _choose(self, stage: CampaignStage) -> None:
        self._page_turn.cancel()
        self._chosen, self._chapter = stage, chapter_of(stage)

    def _click_stage(self, stage: CampaignStage) -> None:
        """A second click on a stage begins it."""
        if stage is self._chosen and stage in self._progress.open:
            self.go(ToStage(stage))
        else:
            self._choose(stage)

    def _step(self, by: int) -> None:
        self.focus = None  # so that Enter begins the stage
        if 0 <= (index := stages().index(self._chosen) + by) < len(stages()):
            self._choose(stages()[index])

    def _turn_page(self, by: int) -> None:
        self.focus = None
        if 0 <= (index := chapters().index(self._chapter) + by) < len(chapters()):
            self._turn_to(chapters()[index])

    def _turn_to(self, chapter: CampaignChapter) -> None:
        """Show `chapter`, with the flag's stage chosen if it is there, or else its last battle."""
        flag = self._progress.flag
        self._choose(flag if flag in chapter.stages else chapter.stages[-1])

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, self._chapter.landscape, self.app.ambience)
        room = inset(area, 20)
        card = cut_right(room, _CARD_WIDTH, 18)
        card = card.inflate(0, min(0, _TALLEST_CARD - card.h))
        places = map_road.stage_positions(self._chapter, area, inset(room, 46, 44))
        yield from self._heading(room.copy())
        yield from self._stages(room, places)
        yield StageCard(card, self._chosen, self._progress.stars[self._chosen], _BUTTON_HEIGHT + 26)
        button = cut_bottom(inset(card, 20), _BUTTON_HEIGHT)
        yield Button(button, *self._main_button(), primary=True, size=theme.LARGE)

    def _heading(self, room: Box) -> Iterator[Widget]:
        corner, (*_, coming) = cut_right(room, star_counter.WIDTH, 12), self._progress.star_count
        height = star_counter.HEIGHT_WITH_UNLOCK if coming else star_counter.HEIGHT
        yield star_counter.StarCounter(cut_top(corner, height), *self._progress.star_count)
        top = cut_top(room, 50, 8)
        yield Button(cut_left(top, 50, 14), Phrase("Back"), self.back, icon="back")
        yield Heading(top, self._chapter.title, 40, align="left")
        tabs = Box(top.x, room.y, top.w, 42)
        for chapter in chapters():
            yield Card(
                cut_left(tabs, 42, 6),
                chapter.title,
                partial(self._turn_to, chapter),
                chosen=chapter is self._chapter,
                face=partial(self._draw_tab, chapter),
            )
        is_won = self._campaign.is_passed(self._chapter.stages[-1])
        replay = self.way_to(ToStory(self._chapter, is_closing=is_won))
        yield Button(cut_left(tabs.move(8, 0), 42), Phrase("Play the scene"), replay, icon="book")

    def _draw_tab(self, chapter: CampaignChapter, canvas: Canvas, box: Box) -> None:
        """Draw a chapter's number, over a bar for the share of its stars that are won."""
        inner = inset(box, 9, 6)
        won = sum(len(self._progress.stars[stage]) for stage in chapter.stages)
        share = won / (STARS_A_STAGE * len(chapter.stages))
        ProgressBar(cut_bottom(inner, 4, 1), share).draw(canvas, State.PLAIN)
        canvas.heading(str(chapter.number), inner, 22, align="centre")

    def _stages(self, room: Box, places: Sequence[Vector2]) -> Iterator[Widget]:
        progress, shown = self._progress, self._chapter.stages
        boxes = {
            stage: map_road.marker_box(stage, at) for stage, at in zip(shown, places, strict=True)
        }
        yield map_road.Road(room, places, sum(stage in progress.reached for stage in shown) - 1)
        for stage, box in boxes.items():
            yield map_road.StageMarker(
                box,
                stage.title,
                partial(self._click_stage, stage),
                chosen=stage is self._chosen,
                stands_for=stage,
                stage=stage,
                is_open=stage in progress.open,
                is_won=0 in progress.stars[stage],
            )
        for stage, box in boxes.items():
            if stage in progress.open:
                yield progress.stars_at(stage, Box(box.centerx - 36, box.bottom - 7, 72, 27))
        if shown[-1] not in progress.reached:
            yield map_road.SkipTag(boxes[shown[-1]], room)
        yield from self._flag(boxes)

    def _flag(self, boxes: dict[CampaignStage, Box]) -> Iterator[Widget]:
        progress, t = self._progress, self._progress.flag_move.progress
        start, end = boxes.get(progress.previous_flag), boxes.get(progress.flag)
        if start and end and start is not end:
            foot = Vector2(start.midtop).lerp(end.midtop, ease(t)) - (0, 26 * rise_and_fall(t))
            yield map_road.HanFlag(Box(foot, (0, 0)))
        elif box := end or (start if t < 1 else None):
            yield map_road.HanFlag(Box(box.midtop, (0, 0)))

    def _main_button(self) -> tuple[Phrase, Action]:
        stage = self._chosen
        if stage not in self._progress.open:
            battle = chapter_of(stage).stages[-1]
            return Phrase("Locked. Skip ahead?"), partial(self._choose, battle)
        label = Phrase("To training") if isinstance(stage.task, Study) else Phrase("To battle")
        return label, self.way_to(ToStage(stage))


def begin_next_stage(context: ScreenContext, place: ToNextStage) -> None:
    stage = Campaign(context.app.store.progress).next_stage
    context.go(ToStage(stage) if stage else To.CAMPAIGN)


def begin_stage(context: ScreenContext, place: ToStage) -> None:
    """Open a stage above its map, after whatever is to be shown first. That leads back here."""
    progress, stage = context.app.store.progress, place.stage
    first: Place | None = interlude_due(Campaign(progress), stage)
    if not first and isinstance(stage.task, Study):
        first = ToStudyStage(stage)
    if not first and briefing_due(stage, progress):
        first = ToBriefing(stage)
    if first:
        _show_map_for(context, stage)
        context.go(first)
    else:
        _begin_fight(context, stage)


def _begin_fight(context: ScreenContext, stage: CampaignStage) -> None:
    """A fight that was left halfway goes on, as by Continue."""
    app, afresh = context.app, ToStageMatch(SavedGame.new(setup_of(stage)), Slot())

    def resume(path: Path) -> Script:
        found = yield from app.disk_task(lambda: app.store.games.resume(path))
        is_this_fight = found and stage_played_on(found[0].setup) is stage
        context.go(ToStageMatch(*found) if found and is_this_fight else afresh)

    if path := app.store.game_to_continue():
        context.play_request(resume(path))
    else:
        context.go(afresh)


def open_stage_match(context: ScreenContext, place: ToStageMatch) -> None:
    """Play a stage's game for its stars. If the stage has changed since, it is an ordinary game."""
    mission = None
    if stage := stage_played_on(place.saved.setup):
        _show_map_for(context, stage)
        mission = StageMission(Campaign(context.app.store.progress), stage)
    else:
        context.go(To.MENU)
    context.go(ToMatch(place.saved, place.slot, mission))


def _show_map_for(context: ScreenContext, stage: CampaignStage) -> None:
    """Leave only the menu and the map, for the stage to come back to."""
    stack = context.stack
    if len(stack.scenes) < 2 or not isinstance(stack.scenes[1], MapScreen):
        context.go(To.MENU)
        stack.push(MapScreen(context))
    elif len(stack.scenes) > 2:
        stack.remove(stack.scenes[2])
    assert isinstance(stack.top, MapScreen)
    stack.top.await_return_from(stage)
