"""The widgets that show a mission: its goal, its stars, and the enemy's stratagem."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.match.result import EnemyStratagem, MissionStatus, StarGoal
from game.rules import Game
from game.rules.ruleset import STANDARD
from game.scenes.board.controller import BoardController
from game.ui.board.seal import ENEMY_COLOUR, Seal, draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, cut_top, inset
from game.ui.draw.tween import Tween
from game.ui.widgets.stars import draw_star
from game.ui.widgets.widget import State, Widget

STAR_GOAL_HEIGHT = 27


@dataclass
class StarGoalList(Widget):
    """A row for each star: won, lost, or still open."""

    box: Box
    star_goals: Sequence[StarGoal]

    def draw(self, canvas: Canvas, state: State) -> None:
        rows = self.box.copy()
        for words, met in self.star_goals:
            row = cut_top(rows, STAR_GOAL_HEIGHT, 0)
            mark = cut_left(row, 22, 8).center
            if met is False:
                canvas.icon("close", mark, 15, theme.BAD)
            else:
                draw_star(canvas, mark, 21, bool(met))
            canvas.text(str(words), row, theme.SMALL, theme.TEXT if met else theme.MUTED)


@dataclass
class MissionCard(Widget):
    """The card beside the board, with the goal above the three stars."""

    box: Box
    status: MissionStatus

    HEIGHT = 62 + 3 * STAR_GOAL_HEIGHT

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, border=theme.GOLD)
        inner = inset(self.box, 14, 6)
        goal = cut_top(inner, inner.h - 3 * STAR_GOAL_HEIGHT, 0)
        title, to_do, star_goals, *_ = self.status
        # Nothing is said twice.
        heading = title if str(to_do) == str(star_goals[0].words) else to_do
        canvas.centred_paragraph(str(heading), goal, theme.BODY, theme.GOLD)
        StarGoalList(inner, star_goals).draw(canvas, state)


@dataclass
class StratagemCard(Widget):
    """The enemy's stratagem: its seal, its name and its sentence."""

    box: Box
    stratagem: EnemyStratagem

    HEIGHT = 92

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        inner = inset(self.box, 10, 6)
        draw_seal(
            canvas, Seal(self.stratagem.seal, ENEMY_COLOUR), cut_left(inner, 44, 7).center, 40
        )
        text, size = str(self.stratagem.text), 13.5
        slack = inner.h - 22 - canvas.paragraph_height(text, inner.w, size)
        cut_top(inner, max(0, slack / 2), 0)
        canvas.heading(str(self.stratagem.name), cut_top(inner, 22, 0), 17)
        canvas.paragraph(text, inner, size, theme.MUTED)


def seal_changed_pieces(board: BoardController, stratagem: EnemyStratagem) -> None:
    """From now on, put the seal on each piece that does not move by the standard rules."""

    def follow(game: Game, landing: Tween) -> None:
        board.seals = {
            point: (Seal(stratagem.seal, ENEMY_COLOUR),)
            for point, piece in game.position.pieces()
            if game.rules.of(piece).movement != STANDARD.of(piece).movement
        }

    board.game_listeners.append(follow)
