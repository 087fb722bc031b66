"""A place in a game being looked through, with any other moves tried from there."""

from game.rules import Game, Move


class Cursor:
    def __init__(self, record: Game, ply: int = 0) -> None:
        self.record = record
        self.ply = ply
        self.tried: list[Move] = []
        self.game = record.copy(ply)  # up to the position shown

    @property
    def at_end(self) -> bool:
        return not self.tried and self.ply == len(self.record.moves)

    def go_to(self, ply: int) -> None:
        """Return to the record, at the nearest ply that it has."""
        self.ply = max(0, min(ply, len(self.record.moves)))
        self.tried = []
        self.game = self.record.copy(self.ply)

    def back(self) -> None:
        if self.tried:
            self.tried.pop()
            self.game.undo()
        else:
            self.go_to(self.ply - 1)

    def forward(self) -> None:
        if not self.tried:
            self.go_to(self.ply + 1)

    def try_move(self, move: Move) -> None:
        if not self.tried and self.record.moves[self.ply : self.ply + 1] == [move]:
            self.forward()
        else:
            self.game.play(move)
            self.tried.append(move)
