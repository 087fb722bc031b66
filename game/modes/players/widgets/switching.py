"""Handing the window over to another player, without making a frame wait."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.language import Phrase
from game.profile.players.roster import Player, Roster
from game.scenes.places import SwitchTo, ToDialog
from game.scenes.screen import ScreenContext
from game.system.files.folder import cause_of
from game.system.tasks import Steps


def tell_of_failure(context: ScreenContext, title: Phrase, why: Phrase) -> None:
    context.go(ToDialog(title, why, [(Phrase("OK"), None)]))


def switch_to(context: ScreenContext, folder: Path) -> Steps[bool]:
    """Open the player of `folder` once the present one's work is on disk, and say if it was."""
    app = context.app
    yield from list(app.saves)  # each ends by changing the player's recent files
    app.toasts.waiting.clear()
    if store := (yield from app.disk_task(partial(app.store.hand_over, folder))):
        context.go(SwitchTo(store))
    else:
        why = Phrase(
            "Your latest moves and progress cannot be saved in {folder}. Make room there "
            "first, or they will be lost.",
            folder=app.store.computer.folder.path,
        )
        tell_of_failure(context, Phrase("The player was not changed"), why)
    return bool(store)


def add_player(context: ScreenContext, make_folder: Callable[[], Path]) -> Steps[Path | None]:
    """Make a new player's folder beside the frames, or say why that cannot be done."""
    app = context.app
    try:
        folder = yield from app.disk_task(make_folder)
    except OSError as error:
        top = app.store.computer.folder.path
        why = Phrase("Cannot save {name}: {cause}", name=top, cause=cause_of(error))
        tell_of_failure(context, Phrase("No player was added"), why)
        return None
    app.store.show_emblem()
    return folder


def remove_player(context: ScreenContext, player: Player, successor: Path) -> Steps[bool]:
    """Take a player off the list. If they are playing, the `successor` takes over first."""
    app = context.app
    if player.folder == app.store.folder.path and not (yield from switch_to(context, successor)):
        return False
    store = app.store
    yield from app.disk_task(lambda: Roster(store).change(player, removed=True))
    return True
