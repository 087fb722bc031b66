from game.rules.moves import legal_moves


def solve(run):
    for move in run.puzzle.moves[::2]:
        run.attempt(move)


def wrong_move(run):
    right = {line[0] for line in (run.puzzle.moves, *run.puzzle.alternatives)}
    return next(move for move in legal_moves(run.start) if move not in right)
