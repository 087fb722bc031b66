"""Adding a player from a file, after asking."""

from functools import partial

from game.language import Phrase
from game.modes.players.widgets.switching import add_player, remove_player, tell_of_failure
from game.profile.players.roster import UNNAMED_PLAYER, Player, Roster
from game.profile.players.transfer import PackedPlayer, unpack
from game.records import RecordError
from game.scenes.places import ToDialog, ToImportPlayer, ToPlayers
from game.scenes.screen import ScreenContext
from game.system.tasks import Steps
from game.ui.core.scripts import Script


def import_player(context: ScreenContext, place: ToImportPlayer) -> None:
    """Check the file beside the frames, and ask what to do with the player in it."""
    app = context.app

    def script() -> Script:
        try:
            packed = yield from app.disk_task(partial(unpack, place.path))
        except RecordError as error:
            why = Phrase("Cannot read {name}: {cause}", name=place.path.name, cause=error.message)
            tell_of_failure(context, Phrase("No player was added"), why)
        else:
            _ask(context, packed, (yield from app.disk_task(partial(Roster, app.store))))

    context.play_request(script())


def _ask(context: ScreenContext, packed: PackedPlayer, roster: Roster) -> None:
    def add(in_place_of: Player | None = None) -> None:
        context.app.play(_add(context, packed, in_place_of))

    cancel = Phrase("Cancel"), None
    if twin := packed.twin_in(roster):
        text = Phrase(
            "{name} is on this computer already. If you replace them, the one that is here now "
            "goes to the removed players, and can be brought back.",
            name=twin.label,
        )
        answers = (Phrase("Replace"), partial(add, twin)), (Phrase("Keep both"), add), cancel
        context.go(ToDialog(Phrase("Import a player"), text, answers, default=2))
    else:
        name = roster.free_name(packed.settings.player_name) or UNNAMED_PLAYER
        text = Phrase("Add {name} to this computer, with all their games and progress?", name=name)
        context.go(ToDialog(Phrase("Import a player"), text, [(Phrase("Add"), add), cancel]))


def _add(context: ScreenContext, packed: PackedPlayer, in_place_of: Player | None) -> Steps[None]:
    context.app.tell(Phrase("Adding the player…"), passing=True)
    folder = yield from add_player(context, partial(packed.add_to, context.app.store, in_place_of))
    if folder and (not in_place_of or (yield from remove_player(context, in_place_of, folder))):
        context.go(ToPlayers())
        context.app.tell(Phrase("The player has been added."), passing=True)
