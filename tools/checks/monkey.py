"""Send seeded random input to every scene: `python -m tools.checks.monkey --events 200000` (Linux).

It fails on an exception, a screen that Esc cannot leave, a stray process or growing memory.

The engines answer in real time, so two runs with one seed part ways after a while.
"""

import argparse
import gc
import statistics
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import pygame
from pygame.event import Event

from game.coach.ideas.material import mating_move
from game.modes.campaign.stages import ToStage, stages
from game.modes.endgames.endgames import ToDrill, endgames
from game.modes.lessons.lessons import jieqi_chapter
from game.modes.stratagems.cards import stratagems
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import RIVAL, SECOND_PLAYER, ladder
from game.records import Record, write_pgn
from game.rules import JIEQI, JIEQI_FEN, Game, Side
from game.rules.points import point_name
from game.scenes.files.browser import Browser
from game.scenes.places import Place, To, ToLesson, ToMatch, ToPlay, ToReplay, ToReview
from game.scenes.seats import unnamed_seats
from game.system.files.slots import Slot
from game.ui.board.view import BoardView
from game.ui.draw.layout import Spot
from tools import processes
from tools.pilot import Pilot, go_headless, let_others_work
from tools.stratagems.samples import fighting, open_run, sample_run
from tools.tour.samples import JIEQI_DEAL, JIEQI_GAME, SHORT_GAME
from tools.tour.study import ANNOTATED, annotated

_KEYS = (
    *"tab shift+tab tab left right up down left right return return space escape".split(),
    *"backspace delete home end f1 f2 shift+left ? 0 1 2 5 9 c h e r = + -".split(),
    *(f"ctrl+{letter}" for letter in "zhhfdrpscvomeuynig12345ax"),
)
_WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE)
_SIZES = ((800, 600), (801, 900), (1024, 640), (1280, 800), (1400, 600))
_TEXTS = ("a", "Red", "炮", "ệ", " ", "{x}", "\u200b")
_NEAR_A_MATE = ("4k4/R8/9/p1n6/9/9/2P1p4/1R7/9/3K5 w", "4k4/9/1r7/9/9/2P6/9/9/r8/3K5 w")
_ALLOWED_GROWTH = 15  # megabytes, from the second quarter of the run to the last


class Monkey:
    def __init__(self, pilot: Pilot, folder: Path, seed: int) -> None:
        self.pilot, self.rng = pilot, Random(seed)
        self.events = 0
        self.visits: Counter[str] = Counter()
        self.folder = folder / "files"
        self.folder.mkdir()
        game = write_pgn(Record({"Red": "红方"}, Game(moves=SHORT_GAME), {1: "A comment"}))
        self.samples = [game, game * 30, game[:-14] + "x9", "4k4/R8/9/9/9/9/9/1R7/9/3K5 w", ""]
        self.samples += [ANNOTATED, f"{game}\n{ANNOTATED}", str(sample_run().code)]
        self.samples += [write_pgn(_jieqi_record()), JIEQI_FEN]
        for number, text in enumerate(self.samples):
            (self.folder / f"{number}.pgn").write_text(text, "utf-8")
        pilot.set(last_folder=str(self.folder))
        pilot.director.welcome()

    def run(self, events: int) -> None:
        actions: dict[Callable[[], None], float] = {
            self._click_a_control: 26,
            self._click_anywhere: 6,
            self._drag: 5,
            self._move_a_piece: 20,
            self._press_a_key: 25,
            self._scroll: 2,
            self._type: 2,
            self._wait: 8,
            self._disturb_the_window: 2,
            self._drop: 0.5,
            self._leap: 0.8,
            self._leap_into_a_run: 0.5,
            self._leap_into_jieqi: 0.6,
            self._win: 4,
            self._resize: 0.3,
            self.escape: 0.7,
        }
        goal = self.events + events
        # The monkey stays in its own folder, has its own clipboard, and picks no engine.
        with (
            patch.object(Browser, "_visit", _confined(Browser._visit, self.folder)),
            patch("game.scenes.settings.preferences.Preferences._set_engine"),
            patch("pygame.scrap.get_text", lambda: self.rng.choice(self.samples)),
            patch("pygame.scrap.put_text"),
            patch("webbrowser.open"),
        ):
            while self.events < goal:
                self.rng.choices(list(actions), list(actions.values()))[0]()
                self.pilot.frame()
                self.visits[type(self.pilot.scene).__name__] += 1

    def escape(self) -> None:
        """Every screen must give way to Esc, which may first clear a typed move or a selection."""
        self._post(pygame.WINDOWRESTORED)
        for _ in range(3 * len(self.pilot.stack.scenes) + 6):
            self.pilot.key("escape")
            with suppress(LookupError):  # a skirmish asks first
                self.pilot.press("Leave")
        if len(self.pilot.stack.scenes) > 1:
            raise RuntimeError(f"stuck on {type(self.pilot.scene).__name__}")

    def _post(self, kind: int, **fields: Any) -> None:
        self.events += 1
        pygame.event.post(Event(kind, fields))

    def _mouse(self, kind: int, spot: Spot, button: int = 1) -> None:
        scale = self.pilot.app.canvas.scale
        self._post(kind, pos=(round(spot[0] * scale), round(spot[1] * scale)), button=button)

    def _click(self, spot: Spot, button: int = 1) -> None:
        self._mouse(pygame.MOUSEBUTTONDOWN, spot, button)
        self._mouse(pygame.MOUSEBUTTONUP, spot, button)

    def _anywhere(self) -> Spot:
        area = self.pilot.app.canvas.area
        return self.rng.uniform(-20, area.w + 20), self.rng.uniform(-20, area.h + 20)

    def _click_a_control(self) -> None:
        box = self.rng.choice([w.box for w in self.pilot.scene.widgets() if w.interactive])
        self._click((box.x + box.w * self.rng.random(), box.y + box.h * self.rng.random() ** 2))

    def _click_anywhere(self) -> None:
        self._click(self._anywhere(), self.rng.choice((1, 1, 2, 3, 4)))

    def _drag(self) -> None:
        button = self.rng.choice((pygame.BUTTON_LEFT, pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            if self.rng.random() < 0.9:
                self._mouse(kind, self._anywhere(), button)

    def _move_a_piece(self) -> None:
        board = self.pilot.find(BoardView)
        if board and board.state.legal:
            for point in self.rng.choice(board.state.legal):
                self._click(self.pilot.spot(point_name(point)))

    def _leap(self) -> None:
        """To where random clicks would seldom lead: a late stage, near a mate, or a study."""
        opponents = [*ladder()[:3], RIVAL]
        opponent = self.rng.choice(opponents)
        near_a_mate = MatchSetup(opponent, given_moves=SHORT_GAME[:-1])
        near_defeat = MatchSetup(opponent, Side.BLACK, given_moves=SHORT_GAME[:-1])
        stage = ToStage(self.rng.choice(stages()))
        places: tuple[Place, ...] = (
            stage,
            stage,
            ToPlay(near_a_mate),
            ToPlay(near_defeat),
            To.CAMPAIGN,
            To.NAMED_MATES,
            To.STRATAGEMS,
            ToDrill(self.rng.choice(endgames())),
            ToReplay(annotated(), unnamed_seats(), study=True),
            ToReplay(Record(), unnamed_seats(), study=True),
        )
        self.escape()
        self.pilot.go(self.rng.choice(places))

    def _leap_into_a_run(self) -> None:
        """To any stage of a run, with any hand: a choice, or a battle that is near its end."""
        rng = self.rng
        deck = rng.sample(stratagems(), 8)
        held = " ".join(card.id for card in deck[: rng.randint(1, 5)])
        run = sample_run(held, rng.randrange(999), won=rng.randrange(9), banners=rng.randint(1, 3))
        runs = (run, replace(run, offers=deck[5:]), fighting(run, rng.choice(_NEAR_A_MATE)))
        self.escape()
        open_run(self.pilot, rng.choice(runs), replies=None)

    def _leap_into_jieqi(self) -> None:
        """To a game at any stage, a lesson, a replay or a review."""
        rng = self.rng
        opponent = rng.choice([*ladder()[:3], RIVAL, SECOND_PLAYER])
        setup = MatchSetup(opponent, rng.choice(list(Side))).under(JIEQI)
        saved = replace(SavedGame.new(setup), deal=JIEQI_DEAL)
        saved.game = Game(JIEQI_FEN, JIEQI_GAME[: rng.choice((3, -1, -1))], JIEQI)
        places: tuple[Place, ...] = (
            To.JIEQI,
            ToPlay(setup),
            ToMatch(saved, Slot()),
            ToMatch(saved, Slot()),
            ToLesson(rng.choice(jieqi_chapter().lessons).id),
            ToReplay(_jieqi_record(), unnamed_seats(), study=rng.random() < 0.5),
            ToReview(_jieqi_record(), unnamed_seats(), setup.side),
        )
        self.escape()
        self.pilot.go(rng.choice(places))

    def _win(self) -> None:
        board = self.pilot.find(BoardView)
        if board and board.state.legal and (mate := mating_move(board.state.position)):
            for point in mate:
                self._click(self.pilot.spot(point_name(point)))

    def _press_a_key(self) -> None:
        self.events += 2
        self.pilot.key(self.rng.choice(_KEYS))

    def _scroll(self) -> None:
        self._mouse(pygame.MOUSEMOTION, self._anywhere())
        self._post(pygame.MOUSEWHEEL, y=self.rng.randint(-9, 9))

    def _type(self) -> None:
        kind = self.rng.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
        self._post(kind, text=self.rng.choice(_TEXTS))
        if kind == pygame.TEXTEDITING:  # an input method's word is shown, and then given up
            self.pilot.frame()
            self._post(kind, text="")

    def _wait(self) -> None:
        let_others_work(0.01)
        self.pilot.run(self.rng.choice((0.1, 0.6, 2)))

    def _disturb_the_window(self) -> None:
        self._post(self.rng.choice((*_WINDOW_EVENTS, pygame.WINDOWMINIMIZED)))
        self.pilot.frame()
        self._post(pygame.WINDOWRESTORED)

    def _drop(self) -> None:
        self._post(
            pygame.DROPFILE,
            file=str(self.folder / f"{self.rng.randrange(len(self.samples) + 1)}.pgn"),
        )

    def _resize(self) -> None:
        self.events += 1
        self.pilot.resize(self.rng.choice(_SIZES))


def _jieqi_record() -> Record:
    return Record(game=Game(JIEQI_FEN, JIEQI_GAME, JIEQI))


def _confined(visit: Callable[[Browser, Path], None], folder: Path) -> Callable[..., None]:
    return lambda browser, _wanted, or_else=None: visit(browser, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    go_headless()
    with tempfile.TemporaryDirectory() as name:
        pilot = Pilot(Path(name) / "data", _SIZES[0], args.seed)
        monkey, memory = Monkey(pilot, Path(name), args.seed), []
        for _ in range(20):
            monkey.run(args.events // 20)
            monkey.escape()
            pilot.resize(_SIZES[0])
            pilot.until(lambda: not processes.children(), patience=10)
            gc.collect()
            memory.append(processes.megabytes())
            print(f"{monkey.events} events, {memory[-1]:.0f} MB", flush=True)
        pilot.close()
    growth = statistics.mean(memory[15:]) - statistics.mean(memory[5:10])
    print(f"Actions by screen: {dict(monkey.visits.most_common())}")
    print(f"No exception, stuck screen or stray process. Memory changed by {growth:+.1f} MB.")
    sys.exit(growth > _ALLOWED_GROWTH)


if __name__ == "__main__":
    main()
