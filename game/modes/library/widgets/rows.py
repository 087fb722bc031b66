"""What the lists say of a game of the player's, of a draft, and of a book's game or problem."""

from game.bot.characters import Mood
from game.language import Phrase
from game.modes.library.widgets.game_list import GameRow
from game.openings.ecco import openings
from game.profile.book_results import BookResult
from game.profile.drafts.files import ListedDraft
from game.profile.games.saved_game import Summary
from game.profile.shelf.listed_game import ListedGame, without_number
from game.records.formats.rule_changes import is_jieqi
from game.rules import Side
from game.scenes import seals
from game.scenes.choices import SIDES
from game.scenes.screen import CampaignFacts
from game.scenes.shown_tags import shown_event
from game.ui.draw import theme
from game.ui.widgets.widget import Words

PROBLEM_RESULTS = {
    BookResult.SOLVED: (Phrase("Solved"), seals.SOLVED, theme.GOOD),
    BookResult.CORRECTED: (Phrase("Solved after a miss"), seals.CORRECTED, theme.GOLD),
    BookResult.MISSED: (Phrase("Missed"), seals.MISSED, theme.BAD),
}
_WINNERS = {"1-0": Side.RED, "0-1": Side.BLACK, "1/2-1/2": None}


def own_game_row(game: Summary, campaign: CampaignFacts) -> GameRow:
    """The opponent's face shows how the game went for them."""
    setup, outcome = game.setup, game.outcome
    name = setup.opponent.listed_as or game.engine_name or SIDES[setup.side.opponent]
    if setup.stage and (title := campaign.skirmish_title(setup.stage)):
        name = title
    detail = Phrase("Moves: {count}", count=(game.plies + 1) // 2)
    if setup.own_side:
        detail = Phrase("{first} · {second}", first=SIDES[setup.own_side], second=detail)
    row = GameRow(name, detail=detail, date=game.date, face=setup.opponent.face)
    row = row._replace(is_jieqi=setup.rules.is_jieqi)
    if not outcome:
        return row._replace(result=Phrase("Unfinished"), seal=seals.UNFINISHED, colour=theme.GOLD)
    if not outcome.winner or not setup.own_side:
        return _with_result(row, outcome.winner)
    if outcome.winner is setup.side:
        return row._replace(
            result=Phrase("You won"), seal=seals.WON, colour=theme.GOOD, mood=Mood.BEATEN
        )
    return row._replace(
        result=Phrase("You lost"), seal=seals.LOST, colour=theme.BAD, mood=Mood.PLEASED
    )


def draft_row(draft: ListedDraft) -> GameRow:
    tags, origin = draft.heading.tags, draft.heading.origin
    title = tags.get("Title") or _players(tags) or Phrase("Untitled")
    file = origin.path.name if origin and origin.fingerprint else ""
    day = draft.heading.edited.partition(" ")[0]
    row = GameRow(title, Phrase("Draft: not saved"), file, day, seals.DRAFT, theme.GOLD)
    return row._replace(is_jieqi=is_jieqi(tags))


def book_game_row(game: ListedGame) -> GameRow:
    """It goes by its players or, as a lesson does, by its title."""
    players = " – ".join(filter(None, (game.red, game.black)))
    about = (game.date, game.title if players else "", shown_event(game.event))
    row = GameRow(players or title_of(game), detail=" · ".join(dict.fromkeys(filter(None, about))))
    return _with_result(row, _WINNERS[game.result]) if game.result in _WINNERS else row


def problem_row(game: ListedGame, result: BookResult | None) -> GameRow:
    row = GameRow(title_of(game, is_problem=True))
    if not result:
        return row._replace(result=Phrase("Not tried yet"))
    words, _, colour = PROBLEM_RESULTS[result]
    return row._replace(result=words, colour=colour)


def title_of(game: ListedGame, is_problem: bool = False) -> Words:
    if is_problem:
        return without_number(game.title, game.number) or Phrase(
            "Problem {number}", number=game.number
        )
    return game.title or Phrase("Game {number}", number=game.number)


def opening_caption(game: ListedGame) -> Words:
    if game.is_jieqi:
        return Phrase("Jieqi")
    return openings()[game.opening].caption if game.opening in openings() else ""


def _players(tags: dict[str, str]) -> str:
    return " – ".join(filter(None, (tags.get(side.title(), "").strip(" ?") for side in Side)))


def _with_result(row: GameRow, winner: Side | None) -> GameRow:
    if not winner:
        return row._replace(result=Phrase("Draw"), seal=seals.BY_WINNER[None], colour=theme.TEXT)
    won = Phrase("{side} won", side=winner)
    return row._replace(result=won, seal=seals.BY_WINNER[winner], colour=theme.TEXT)
