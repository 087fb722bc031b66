"""What the lists say of a game of the player's, of a draft, and of a game in a file."""

import re

from game.bot.characters import Mood
from game.language import Phrase
from game.modes.library.widgets.game_list import GameRow
from game.profile.drafts.files import ListedDraft
from game.profile.games.saved_game import Summary
from game.records import Entry
from game.records.formats.rule_changes import is_jieqi
from game.rules import Side
from game.scenes import seals
from game.scenes.choices import SIDES
from game.scenes.screen import CampaignFacts
from game.scenes.shown_tags import shown_tags
from game.ui.draw import theme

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


def entry_row(entry: Entry) -> GameRow:
    """It goes by its players or, as a lesson or a problem does, by its title."""
    tags = entry.tags
    names = [_players(tags), tags.get("Title", ""), shown_tags(tags).get("Event", "").strip(" ?")]
    title = names.pop(0) or names.pop(0) or Phrase("Game {number}", number=entry.number)
    about = " · ".join(dict.fromkeys(filter(None, names))) or entry.source
    day = re.sub(r" \d+:.*", "", tags.get("Date", "")).strip("?. ")
    row = GameRow(title, detail=about, date=day, is_jieqi=is_jieqi(tags))
    result = tags.get("Result", "")
    return _with_result(row, _WINNERS[result]) if result in _WINNERS else row


def _players(tags: dict[str, str]) -> str:
    return " – ".join(filter(None, (tags.get(side.title(), "").strip(" ?") for side in Side)))


def _with_result(row: GameRow, winner: Side | None) -> GameRow:
    if not winner:
        return row._replace(result=Phrase("Draw"), seal=seals.BY_WINNER[None], colour=theme.TEXT)
    won = Phrase("{side} won", side=winner)
    return row._replace(result=won, seal=seals.BY_WINNER[winner], colour=theme.TEXT)
