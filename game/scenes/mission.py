"""The widgets that show a mission: its goal, its stars, and the enemy's stratagem."""

from dataclasses import dataclass

from game.language import Phrase
from game.match.result import EnemyStratagem, MissionStatus
from game.rules import Game
from game.rules.ruleset import STANDARD
from game.scenes.board.controller import BoardController
from game.ui.board.seal import ENEMY_COLOUR, Seal, draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.draw.tween import Tween
from game.ui.widgets.stars import draw_star
from game.ui.widgets.widget import State, Widget, Words

# What the three stars of each opponent on the ladder are for, in the order in which they are won.
LADDER_GOALS = (
    Phrase("Win the game"),
    Phrase("Win without undo or hint"),
    Phrase("Win with both colours, unaided"),
)
_MARGINS = (14, 9)
_TITLE_HEIGHT, _STAR_WIDTH = 32, 30


@dataclass
class MissionCard(Widget):
    """The card beside the board: the title, what is left to do, and how each star stands."""

    box: Box
    status: MissionStatus

    @classmethod
    def height(cls, status: MissionStatus, width: float, canvas: Canvas) -> float:
        """The height of a card that shows all of `status` at full size."""
        return 2 * _MARGINS[1] + _TITLE_HEIGHT + sum(_row_heights(status, width, canvas))

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        inner, status = inset(self.box, *_MARGINS), self.status
        canvas.heading(str(status.title), cut_top(inner, _TITLE_HEIGHT, 0), 24)
        heights = _row_heights(status, self.box.w, canvas)
        share = inner.h / sum(heights)  # below 1 where the screen could not spare the full height
        to_do, *rows = (cut_top(inner, height * share, 0) for height in heights)
        if to_do.h:
            canvas.centred_paragraph(_to_do(status), to_do, theme.BODY, theme.GOLD)
        for row, (words, met) in zip(rows, status.star_goals, strict=True):
            mark = cut_left(row, _STAR_WIDTH, 0).move(-4, 0).center
            if met is False:
                canvas.icon("close", mark, 15, theme.BAD)
            else:
                draw_star(canvas, mark, 22, bool(met))
            colour = theme.TEXT if met else theme.MUTED
            canvas.centred_paragraph(str(words), row, theme.SMALL, colour)


def _to_do(status: MissionStatus) -> str:
    """What is left to do, unless the first star says it, or the result screen is about to."""
    is_news = status.won is None and str(status.goal) != str(status.star_goals[0].words)
    return str(status.goal) if is_news else ""


def _row_heights(status: MissionStatus, width: float, canvas: Canvas) -> list[float]:
    """The height of what is left to do, and then of each star's goal."""
    width, to_do = width - 2 * _MARGINS[0], _to_do(status)
    return [
        canvas.paragraph_height(to_do, width, theme.BODY) + 6 if to_do else 0,
        *(
            canvas.paragraph_height(str(goal.words), width - _STAR_WIDTH, theme.SMALL) + 6
            for goal in status.star_goals
        ),
    ]


@dataclass
class StratagemCard(Widget):
    """The enemy's stratagem: its seal, its name and its sentence."""

    box: Box
    stratagem: EnemyStratagem

    HEIGHT = 92

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        inner, (character, name, text) = inset(self.box, 10, 6), self.stratagem
        draw_seal(canvas, Seal(character, ENEMY_COLOUR), cut_left(inner, 44, 7).center, 40)
        draw_stratagem_words(canvas, name, text, inner)


def draw_stratagem_words(
    canvas: Canvas, name: Words, text: Words, box: Box, colour: Colour = theme.TEXT
) -> None:
    """Draw a stratagem's name above its sentence, in the middle of the height of `box`."""
    box, size = box.copy(), 13.5
    slack = box.h - 22 - canvas.paragraph_height(str(text), box.w, size)
    cut_top(box, max(0, slack / 2), 0)
    canvas.heading(str(name), cut_top(box, 22, 0), 17, colour)
    canvas.paragraph(str(text), box, size, theme.MUTED)


def seal_changed_pieces(board: BoardController, stratagem: EnemyStratagem) -> None:
    """From now on, put the seal on each piece that does not move by the standard rules."""

    def follow(game: Game, landing: Tween) -> None:
        board.seals = {
            point: (Seal(stratagem.seal, ENEMY_COLOUR),)
            for point, piece in game.position.pieces()
            if game.rules.of(piece).movement != STANDARD.of(piece).movement
        }

    board.game_listeners.append(follow)
