"""Retry mistakes: each mistake of a reviewed game is set up again, until a good move is found."""

from collections.abc import Iterator

from game.coach.exercises.past_mistake import PastMistake
from game.coach.exercises.second_try import SecondTry
from game.scenes.exercises.problem_list import ProblemList
from game.scenes.places import ToRetry
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw.layout import Box
from game.ui.widgets.widget import Widget


class RetryScreen(Screen):
    """A list of second tries, one for each of a side's mistakes."""

    def __init__(self, context: ScreenContext, place: ToRetry) -> None:
        super().__init__(context)
        review = place.review
        mistakes = (PastMistake.from_review(review, ply) for ply in review.mistakes(place.side))
        self.tries = ProblemList(self, [SecondTry(review.adviser, each) for each in mistakes])

    def build(self, area: Box) -> Iterator[Widget]:
        return self.tries.retry_page(area)
