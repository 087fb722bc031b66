"""The set itself, by samples. `tools.checks.puzzles` goes through all of it."""

from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

from game.coach.exercises.puzzle_set import PuzzleGoal, puzzles
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.material import end_of, trade
from game.coach.ideas.mates import name_mate
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.themes import MATES_IN, THEMES, BasicTheme
from game.modes.puzzles.puzzle_rating import puzzles_on
from game.modes.puzzles.puzzles import PuzzleRun
from game.rules import Game, Reason
from game.rules.moves import has_legal_move, legal_moves


def sample(among, count):
    return Random(1).sample(among, count)


def lines_of(puzzle):
    return [puzzle.moves, *puzzle.alternatives]


def of_length(goal, length):
    return [p for p in puzzles() if p.goal is goal and len(p.moves) == 2 * length - 1]


def test_the_set_is_large_and_varied():
    assert len({puzzle.id for puzzle in puzzles()}) == len(puzzles()) >= 2000
    for length, least in enumerate((250, 250, 250, 100, 30), 1):
        assert len(of_length(PuzzleGoal.MATE, length)) >= least
    assert all(len(of_length(PuzzleGoal.MATERIAL, length)) >= 30 for length in (1, 2, 3))
    assert sum(puzzle.stalemate for puzzle in puzzles()) >= 15


def test_every_puzzle_has_a_theme_and_many_themes_have_enough_to_practise():
    assert all(puzzle.themes for puzzle in puzzles())
    counts = Counter(theme for puzzle in puzzles() for theme in puzzle.themes)
    assert sum(count >= 15 for count in counts.values()) >= 16


def test_themes_tell_the_length_and_the_name_of_the_mate():
    for puzzle in sample(puzzles(), 200):
        if puzzle.goal is PuzzleGoal.MATERIAL:
            assert (BasicTheme.COMBINATION in puzzle.themes) == (len(puzzle.moves) > 1), puzzle
            continue
        assert MATES_IN[len(puzzle.moves) // 2] in puzzle.themes, puzzle
        name = name_mate(end_of(Game(puzzle.fen).position, puzzle.moves[:-1]), puzzle.moves[-1])
        assert {theme for theme in puzzle.themes if isinstance(theme, Mate)} == {name} - {None}


def test_longer_mates_are_rated_higher_on_the_whole():
    medians = [
        median(p.rating for p in of_length(PuzzleGoal.MATE, length)) for length in range(1, 6)
    ]
    assert medians == sorted(set(medians))


def test_progress_in_the_first_400_puzzles_still_counts():
    first = set(Path(__file__).with_name("first_puzzle_ids.txt").read_text("utf-8").split())
    assert len(first & {puzzle.id for puzzle in puzzles()}) == 400


def test_every_line_of_a_puzzle_reaches_its_goal_by_the_rules():
    for puzzle in sample(puzzles(), 250):
        for line in lines_of(puzzle):
            run, game = PuzzleRun(puzzle), Game(puzzle.fen)
            for move in line[::2]:
                assert run.wants_move and not game.outcome(), puzzle
                feedback = run.attempt(move)
                assert feedback.accepted, puzzle
                for played in filter(None, (move, feedback.reply)):
                    game.play(played)
            assert run.solved and tuple(game.moves) == line, puzzle
            assert run.position == game.position, puzzle
            assert len(line) == len(puzzle.moves), puzzle
            if puzzle.goal is PuzzleGoal.MATERIAL:
                assert trade(run.start, line).gain >= 3, puzzle
                continue
            winner, reason = game.outcome()
            assert winner is run.side and reason in (Reason.CHECKMATE, Reason.STALEMATE), puzzle
            if line == puzzle.moves:
                assert (reason is Reason.STALEMATE) == puzzle.stalemate, puzzle


def test_every_move_that_mates_at_once_is_a_stored_last_move():
    for puzzle in sample([p for p in puzzles() if p.goal is PuzzleGoal.MATE], 150):
        lines = lines_of(puzzle)
        for played in {line[:ply] for line in lines for ply in range(0, len(line), 2)}:
            position = Game(puzzle.fen, played).position
            mating = {m for m in legal_moves(position) if not has_legal_move(position.after(m))}
            assert mating == {line[-1] for line in lines if line[:-1] == played}, puzzle


def test_every_theme_has_puzzles_and_every_tactic_thirty():
    assert all(map(puzzles_on, THEMES.values()))
    assert [tactic for tactic in TacticKind if len(puzzles_on(tactic)) < 30] == []
