"""Ask for hints and review cards in beginners' games, and check every sentence of them.

The games are between the bot's levels 1 to 3, and a third of the positions are lost by the
referee's score. The card is that of the move played, from a review of the whole game. The exit
status is 1 if 1% of the sentences fail.
"""

import argparse
import random
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, product
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.bot import Engine
from game.coach.adviser import Adviser
from game.coach.hints import find_hint
from game.coach.ideas.idea import Idea, joined
from game.coach.review.analysis import Review
from game.coach.review.cards import card_text
from game.coach.review.comments import Commentary
from game.rules import Game, Move
from game.system.tasks import SlicedTask, Task
from tools.benchmarks.coach.reading import in_iccs, verdicts
from tools.benchmarks.coach.subject import Opinions, Subject
from tools.benchmarks.samples import bot_game, share
from tools.referee import Referee

T = TypeVar("T")

LEVELS = (1, 2, 3)
LONGEST_GAME, POSITIONS_PER_GAME = 100, 30
LOST, GLANCE = -700, 10_000  # the referee's score, and the nodes that it takes over it
MOST_FALSE = 0.01


class Said(NamedTuple):
    """A hint or a card."""

    title: str
    game: Game
    move: Move
    text: str
    ideas: list[Idea]


def sample(opinions: Opinions, total: int, seed: int) -> Iterator[tuple[Game, list[int]]]:
    """Games, each with the plies that are drawn from it."""
    rng, wanted = random.Random(seed), {True: total // 3, False: total - total // 3}
    for number, levels in zip(count(1000 * seed + 1, 2), cycle(product(LEVELS, repeat=2))):
        game, plies = bot_game(levels[0], levels[1], number, LONGEST_GAME), []
        for ply in rng.sample(range(len(game.moves)), min(len(game.moves), POSITIONS_PER_GAME)):
            if wanted[is_lost := opinions.on(game.positions[ply], GLANCE).score <= LOST]:
                wanted[is_lost] -= 1
                plies.append(ply)
        if plies:
            yield game, sorted(plies)
        if not any(wanted.values()):
            return


def finish(task: Task[T], polls: list[float]) -> T:
    """The task's result. The CPU seconds of each of its polls are added to `polls`."""
    while not task.done():
        before = time.thread_time()
        task.poll()
        polls.append(time.thread_time() - before)
        time.sleep(0.005)
    return task.result()


def consult(adviser: Adviser, game: Game, plies: list[int], polls: list[float]) -> Iterator[Said]:
    """A hint and a card for each of the plies."""
    review = Review(adviser, game)
    finish(review.task, polls)
    commentary = Commentary(review)
    for ply in plies:
        before = game.copy(ply)
        _, move, idea = finish(SlicedTask(find_hint(adviser, before)), polls)
        text = joined(idea.words, idea.lesson, idea.sequel_with(in_iccs))
        yield Said("Hint", before, move, str(text), [idea])
        finish(SlicedTask(commentary.write(ply)), polls)
        reviewed, comment = review.moves[ply], commentary.on(ply)
        assert reviewed and comment
        text = card_text(before.position, reviewed, comment, in_iccs)
        yield Said(str(reviewed.grade.label), before, game.moves[ply], str(text), comment.ideas)


def judge(opinions: Opinions, said: Said) -> Iterator[bool]:
    """Whether each sentence holds. Those that do not are printed."""
    subject = Subject(opinions, said.game, said.move)
    for sentence, holds in verdicts(subject, said.text, said.ideas):
        if not holds:
            where = f"{said.game.fen()} | {said.title} {said.move.iccs()}"
            print(f"false: {sentence} | {where}: {said.text}")
        yield holds


def for_a_reader(said: Said) -> str:
    """The board as a diagram of FEN letters, and the words beneath it."""
    game, rows = said.game, said.game.fen().split()[0].split("/")
    points = (re.sub(r"\d", lambda gap: "." * int(gap[0]), row) for row in rows)
    board = "".join(f"{9 - n} {' '.join(row)}\n" for n, row in enumerate(points))
    last = f", after {game.moves[-1].iccs()}" if game.moves else ""
    words = f"{said.title}: {said.move.iccs()}. {said.text}"
    return f"{game.fen()}{last}\n{board}  a b c d e f g h i\n{words}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="a file that keeps the referee's opinions")
    parser.add_argument("--sample", type=Path, help="write 60 hints and 60 cards here, to be read")
    args = parser.parse_args()
    polls: list[float] = []
    judged: list[tuple[Said, list[bool]]] = []
    with Referee() as referee, Engine.built_in(8, book=False) as engine:
        opinions = Opinions(referee, args.cache)
        for game, plies in sample(opinions, args.positions, args.seed):
            spoken = list(consult(Adviser(engine), game, plies, polls))
            judged += [(said, list(judge(opinions, said))) for said in spoken]
            opinions.save()
            print(f"{len(judged) // 2} positions", flush=True)
    hints, cards = ([said for said, _ in judged[start::2]] for start in (0, 1))
    if args.sample:
        rng, size = random.Random(args.seed), min(60, len(hints))
        chosen = enumerate(rng.sample(hints, size) + rng.sample(cards, size), 1)
        args.sample.write_text(
            "\n".join(f"{n}. {for_a_reader(each)}" for n, each in chosen), "utf-8"
        )
    terms = Counter(idea.term for said, _ in judged for idea in said.ideas if idea.term)
    print("terms:", ", ".join(f"{term} {number}" for term, number in terms.most_common()))
    print(f"longest poll {1000 * max(polls):.1f} ms")
    share("hints with a lesson", [bool(hint.ideas[0].lesson) for hint in hints])
    share("hints with a plan", [bool(hint.ideas[0].plan) for hint in hints])
    share("hints and cards with a false sentence", [not all(holds) for _, holds in judged])
    false = share("false sentences", [not each for _, holds in judged for each in holds])
    sys.exit(0 if false < MOST_FALSE else 1)


if __name__ == "__main__":
    main()
