"""The players: choosing, editing, comparing, importing and removing them."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from game.modes.campaign.record import CAMPAIGN_RECORD, CampaignRecord
from game.modes.campaign.stages import stages
from game.modes.daily.record import DAILY_RECORD, DailyRecord
from game.modes.puzzles.record import PUZZLES_RECORD, PuzzlesRecord
from game.modes.stratagems.places import ToTally
from game.modes.stratagems.run.record import RunStore
from game.profile import revisits
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.profile.players.roster import Roster
from game.profile.players.transfer import pack
from game.profile.settings import Emblem
from game.profile.store import Store
from game.scenes.places import To, ToPlay, ToPlayers
from tools.pilot import Pilot
from tools.stratagems.samples import sample_run

_FAMILY = {"Lan": Emblem.HEART, "Minh": Emblem.HAN_XIN, "Grandfather": Emblem.ELEPHANT}


def _add(store: Store, name: str, emblem: Emblem, skill: int) -> Path:
    """Add a player who has come further the greater their `skill`."""
    folder = Roster(store).add(name, emblem)
    player = Store(folder, store.computer)
    progress, today = player.progress, revisits.today()
    progress.update(lambda it: setattr(it.rating_history, "rating", 700 + 260 * skill))
    progress.section(PUZZLES_RECORD).become(PuzzlesRecord(1500 - 130 * skill))
    stars = {stage.id: [0, 1] for stage in stages()[: 5 * skill]}
    progress.section(CAMPAIGN_RECORD).become(CampaignRecord(stars))
    days = [today - timedelta(ago) for ago in range(12 // skill, 0, -1)]
    progress.section(DAILY_RECORD).become(DailyRecord(days))
    for number in range(7 * skill):
        player.book_results.note_solved(str(number), at_first_try=True)
    run = sample_run(won=2 * skill, banners=0, points={"mates": 4150 * skill})
    RunStore(player).save(replace(run, id=name))
    player.flush()
    return folder


def _show(pilot: Pilot) -> None:
    pilot.go(ToPlayers())
    pilot.finish_disk_work()


def _switch(pilot: Pilot, name: str) -> None:
    _show(pilot)
    pilot.press(name)
    pilot.until(lambda: pilot.app.settings.player_name == name)


def players(pilot: Pilot) -> Iterator[str]:
    store, before = pilot.app.store, replace(pilot.app.settings)
    _show(pilot)
    yield "players-alone"
    pilot.press("New player")
    pilot.press("Start")
    yield "player-new"
    pilot.set(welcomed=True, player_name="Mai", emblem=Emblem.STAR)
    folders = [_add(store, *each, skill) for skill, each in enumerate(_FAMILY.items(), 1)]
    _show(pilot)
    yield "players"
    pilot.press("Compare")
    yield "players-compared"
    pilot.go(To.HIGH_SCORES)
    pilot.finish_disk_work()
    yield "high-scores-shared"
    pilot.go(ToTally(sample_run(won=2, banners=0, points={"mates": 500})))
    pilot.finish_disk_work()
    pilot.key("space")
    yield "tally-shared"
    pilot.go(To.MENU)
    (file := store.folder.path / "lan.xqplayer").write_bytes(pack(store, Roster(store).listed[1]))
    _show(pilot)
    pilot.director.open_file(file)
    pilot.finish_disk_work()
    yield "player-import"
    pilot.press("Replace")
    pilot.until(lambda: pilot.app.toasts.waiting and Roster(store).removed)
    pilot.finish_disk_work()
    pilot.app.toasts.waiting.clear()
    pilot.press("Edit {name}")
    yield "player-edit"
    pilot.key("escape")
    pilot.press("Removed")
    yield "players-removed"
    for number, emblem in enumerate([*Emblem, *Emblem]):
        Roster(store).add(f"Pupil {number + 1}", emblem)
    _show(pilot)
    yield "players-class"
    pilot.go(To.MENU)
    yield "menu-with-player"
    _switch(pilot, "Minh")
    yield "welcome-another-player"
    _switch(pilot, "Mai")
    pilot.go(ToPlay(MatchSetup(opponent_at(1))))
    pilot.run(4)
    yield "play-with-emblem"
    pilot.app.store.flush()
    shutil.rmtree(folders[0].parent)  # the other stops are of somebody who plays alone
    file.unlink()
    pilot.app.change_settings(before)


STOPS = (players,)
