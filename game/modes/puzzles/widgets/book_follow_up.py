"""What a book's problem offers once it is over: the comments, the study board and the bot."""

from collections.abc import Iterator
from functools import partial

from game import language
from game.coach.exercises.book_problem import AuthorsComment
from game.coach.exercises.book_run import BookRun
from game.language import Phrase, tr
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import ladder
from game.rules import Game, Side
from game.scenes.coach.review_messages import numbered_move
from game.scenes.places import Answer, ToMatch, ToReplay
from game.scenes.screen import Screen
from game.scenes.seats import tagged_seats
from game.system.files.slots import Slot
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_cards import TextCard
from game.ui.widgets.widget import Heading, Widget, Words


class BookFollowUp:
    """Serves any screen that shows a `BookRun`, and shows nothing that would give one away."""

    def __init__(self, screen: Screen, way_back: Phrase) -> None:
        """`way_back` names the return to the screen, from a game against the bot."""
        self._screen, self._app, self._way_back = screen, screen.app, way_back
        self._card = TextCard()
        self._written_for: object = None

    def tip(self, run: BookRun) -> Words:
        """The run's own tip, after the loser's first move if the book begins with that."""
        if not run.problem.lead or run.moves_made:
            return run.tip
        move = self._app.name_move(run.problem.record.game.positions[0], run.problem.lead)
        lead = Phrase("{side} has just played {move}.", side=run.side.opponent, move=move)
        return Phrase("{first} {second}", first=lead, second=run.tip)

    def in_place_of_hint(self, run: BookRun) -> list[Answer]:
        if not run.over and run.has_solution:
            return []
        record = run.problem.record
        place = ToReplay(record, tagged_seats(record), run.side, study=True)
        return [(Phrase("Study board"), self._screen.way_to(place))]

    def bot_button(self, area: Box, run: BookRun) -> Iterator[Widget]:
        """If the line stops before the game does, the way to play on, cut from the bottom."""
        if game := run.unfinished_game:
            label, action = Phrase("Finish against the bot"), partial(self._finish, game, run.side)
            yield Button(cut_bottom(area, BUTTON_HEIGHT), label, action, symbol="swords", size=16)

    def has_comments(self, run: BookRun) -> bool:
        return run.over and bool(run.problem.comments)

    def comments(self, area: Box, run: BookRun) -> Iterator[Widget]:
        """All that the author wrote, cut from the top of `area`."""
        if not self.has_comments(run):
            return
        wanted = run, language.current(), self._app.notation
        if wanted != self._written_for:
            self._written_for = wanted
            self._card.showing("\n".join(map(self._with_its_move, run.problem.comments)))
        title = inset(cut_top(area, 26, 4), 6, 0)
        yield Heading(title, Phrase("The author's comments"), 21, theme.GOLD, "left")
        yield self._card.cut_from(area, self._app.canvas)

    def _with_its_move(self, comment: AuthorsComment) -> str:
        if not comment.before or not comment.move:
            return comment.text
        move = numbered_move(self._app, comment.number, comment.before, comment.move)
        name = tr("Variation, {move}", move=move) if comment.is_in_variation else move
        return tr("{name}: {description}", name=name, description=comment.text)

    def _finish(self, game: Game, side: Side) -> None:
        """From a set position, so it is never rated."""
        setup = MatchSetup(ladder()[-1], side, game.start_fen, rules=game.rules)
        saved = SavedGame.new(setup, self._screen.context.rng)
        self._screen.go(ToMatch(saved, Slot(), way_back=self._way_back))
