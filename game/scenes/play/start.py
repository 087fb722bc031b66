"""Starting and resuming a game. It is played above the menu, Jieqi's screen or the map."""

from dataclasses import replace

from game.language import Phrase
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.scenes.places import To, ToMatch, ToPlay, ToResume, ToStageMatch
from game.scenes.screen import ScreenContext
from game.system.files.slots import Slot
from game.ui.core.scripts import Script


def start_game(context: ScreenContext, place: ToPlay) -> None:
    """Start a game from its set-up, with the Rival at the player's present rating."""
    app, setup = context.app, place.setup
    app.change_settings(app.settings.with_opponent(setup.opponent, setup.rules))
    opponent = setup.opponent.matched_to(app.store.progress.value.standing(setup.rules).strength)
    _open(context, SavedGame.new(replace(setup, opponent=opponent), context.rng), Slot())


def resume_game(context: ScreenContext, place: ToResume) -> None:
    """Read a saved game beside the loop, and open it unless the player has moved on."""
    app = context.app

    def script() -> Script:
        found = yield from app.disk_task(lambda: app.store.games.resume(place.path))
        if found:
            _open(context, *found)
        else:
            app.tell(Phrase("That game can no longer be resumed."))
            place.if_gone()

    context.play_request(script())


def name_of_way_out(setup: MatchSetup) -> Phrase:
    """What the screen is called that lies beneath a game outside the campaign."""
    return Phrase("Jieqi") if setup.rules.is_jieqi else Phrase("Menu")


def _open(context: ScreenContext, saved: SavedGame, slot: Slot) -> None:
    if not context.app.computer.can_play(saved.setup.opponent):
        context.app.tell(Phrase("This game needs your own engine. Choose it in Settings."))
    elif saved.setup.stage:
        context.go(ToStageMatch(saved, slot))
    else:
        context.go(To.MENU)
        if saved.setup.rules.is_jieqi:
            context.go(To.JIEQI)
        context.go(ToMatch(saved, slot))
