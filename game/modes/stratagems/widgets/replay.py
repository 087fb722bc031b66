"""A run's best moment, played over and over on a small board."""

from game.modes.stratagems.battle.ploys import ENEMY, PLAYER
from game.modes.stratagems.battle.seals import marched_pieces
from game.modes.stratagems.run.best_moment import Moment
from game.modes.stratagems.widgets.look import seal_of
from game.rules import Move, Piece, Rules
from game.rules.fen import parse_fen
from game.scenes.board.rule_marks import position_marks
from game.ui.board.seal import Seal
from game.ui.board.view import BoardState, BoardView
from game.ui.core.scene import Part, Scene
from game.ui.core.scripts import Script, ScriptPlayer

_TURN_SECONDS, _LAST_LOOK_SECONDS = 0.85, 2.6


class MomentReplay(Part):
    """The replay, which stands still under reduced motion. Raises ValueError at damage."""

    def __init__(self, scene: Scene, moment: Moment) -> None:
        rules = Rules.from_text(moment.rules)
        positions = [parse_fen(fen, rules).position for fen in moment.fens]
        moves = [None, *(Move.from_iccs(text) if text else None for text in moment.moves)]
        marches = marched_pieces({PLAYER: moment.own_cards, ENEMY: moment.enemys_cards})

        def seals_on(piece: Piece) -> tuple[Seal, ...]:
            held = (each for each, changed in marches.items() if changed == piece)
            return tuple(seal_of(card, scene.app.canvas, side is ENEMY) for side, card in held)

        self._states = [
            BoardState(
                position,
                marks=position_marks(position, move),
                seals={at: seals_on(piece) for at, piece in position.pieces()},
                notation=scene.app.notation,
            )
            for position, move in zip(positions, moves, strict=True)
        ]
        super().__init__(scene)
        self.view = BoardView(self.app.timeline, self._states[-1], None)
        if not self.app.timeline.reduced_motion:
            ScriptPlayer(scene).play(self._loop())

    def _loop(self) -> Script:
        while True:
            for state in self._states:
                self.view.show(state)
                yield _TURN_SECONDS
            yield _LAST_LOOK_SECONDS
