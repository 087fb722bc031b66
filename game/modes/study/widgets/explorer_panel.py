"""What has been played from this position: by masters, by the player, or in the open file."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from functools import partial

from game.language import Phrase
from game.modes.study.explorer import CollectedGames, OwnGames, PositionStats
from game.modes.study.widgets.explorer_lists import (
    RESULT_HEADINGS,
    RESULTS_WIDTH,
    CompactList,
    PracticeList,
)
from game.modes.study.widgets.position_search import PositionQuery, PositionSearch
from game.openings.masters import Results, master_counts
from game.profile.games.saved_game import Summary
from game.records import Entry
from game.records.saving.origin import Origin
from game.records.tree_editor import TreeEditor
from game.rules import Move, Position, Side
from game.scenes.choices import SIDES
from game.scenes.places import ToReplay
from game.scenes.screen import Screen
from game.scenes.seats import own_seats, tagged_seats
from game.ui.board.marks import Mark, arrow
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer, result_of
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_right, cut_top, inset
from game.ui.widgets.basic import Button, Label, ProgressBar, Widget, Words
from game.ui.widgets.lists import Row

_HEADING_HEIGHT = 20
_SHORT_RESULTS = {"1/2-1/2": "½-½"}


class ExplorerSource(Enum):
    """Whose games the second tab counts."""

    OWN = Phrase("Mine")
    AS_RED = Phrase("As Red")
    AS_BLACK = Phrase("As Black")
    FILE = Phrase("This file")


_OWN_SIDES = {ExplorerSource.AS_RED: Side.RED, ExplorerSource.AS_BLACK: Side.BLACK}


class ExplorerPanel(Part):
    def __init__(
        self,
        screen: Screen,
        notebook: TreeEditor,
        collection: Sequence[Entry],
        origin: Origin | None = None,
    ) -> None:
        """`origin` is that of the notebook's game, and so names the file of `collection`."""
        super().__init__(screen)
        self._origin = origin
        self._screen, self._notebook, self._collection = screen, notebook, collection
        self._own = PositionSearch(screen, OwnGames(self.app.store.games))
        self._file = PositionSearch(screen, CollectedGames(collection)) if collection else None
        self._shelf = ExplorerSource.FILE if collection else ExplorerSource.OWN
        self._lists_games = False
        self._moves = PracticeList(self._name_move, self._play)
        self._games = CompactList(self._game_row, self._open)
        self._opening = ScriptPlayer(screen)
        self._position = notebook.game.position  # that the rows are for
        self._moves_on_show = False

    def masters(self, area: Box) -> Iterator[Widget]:
        """Fill `area` with what masters played."""
        position = self._notebook.game.position
        practice = master_counts().at(position)
        moves = practice.moves if practice else {}
        self._show_place(position)
        total = sum(results.games for results in moves.values())
        heading = Phrase("Master games: {count}", count=total) if total else ""
        self._moves.empty_text = Phrase("Too few master games reached this position.")
        yield from self._move_rows(area, heading, moves)

    def games(self, area: Box) -> Iterator[Widget]:
        """Fill `area` with what the player, or the open collection, did."""
        surveying = self._surveying
        surveying.query = PositionQuery(self._notebook.game.position, _OWN_SIDES.get(self._shelf))
        findings, total = surveying.findings, surveying.survey.total
        self._show_place(findings.position if findings else self._position)
        yield from self._choices(cut_top(area, 26, 6))
        if surveying.unread:
            strip = Box(area.x + 8, area.y + _HEADING_HEIGHT - 2, area.w - 16, 2)
            yield ProgressBar(strip, 1 - surveying.unread / total)
        self._moves.empty_text = self._games.empty_text = self._why_empty(findings)
        heading = self._heading(findings)
        if self._lists_games:
            self._moves_on_show = False
            self._games.shorten(len(findings.games) if findings else 0)
            yield _heading_label(inset(cut_top(area, _HEADING_HEIGHT, 0), 12, 0), heading)
            yield self._games.at(area)
        else:
            yield from self._move_rows(area, heading, findings.moves if findings else {})

    def marks(self) -> Iterator[Mark]:
        """The arrow of the move under the pointer or, if the keyboard is in use, the cursor."""
        app, rows = self.app, self._moves
        if not self._moves_on_show or not self._is_current or not rows.moves:
            return
        if app.keyboard_in_use:
            row = rows.cursor if self.scene.focus is rows else None
        else:
            row = rows.row_under(app.pointer) if app.pointer and self.scene.is_on_top else None
        if row is not None:
            yield arrow(rows.moves[row])

    # Moves

    @property
    def _is_current(self) -> bool:
        return self._position == self._notebook.game.position

    def _show_place(self, position: Position) -> None:
        if position != self._position:
            self._position = position
            self._to_top()

    def _to_top(self) -> None:
        self._moves.reset(0)
        self._games.reset(0)

    def _move_rows(
        self, area: Box, heading: Words, moves: Mapping[Move, Results]
    ) -> Iterator[Widget]:
        top = inset(cut_top(area, _HEADING_HEIGHT, 0), 12, 0)
        self._moves_on_show = True
        self._moves.show(moves)
        yield self._moves.at(area)
        if moves:
            over_results = Box(self._moves.results_box().x, top.y, RESULTS_WIDTH, top.h)
            top.w = over_results.x - top.x
            for cell, words in zip(columns(over_results, 3, 0), RESULT_HEADINGS, strict=True):
                yield Label(inset(cell, 1, 0), words, 12, theme.MUTED, align="centre")
        yield _heading_label(top, heading)

    def _name_move(self, move: Move) -> str:
        return self.app.name_move(self._position, move)

    def _play(self, move: Move) -> None:
        if self._is_current:
            self._notebook.play(move)

    # The second tab

    @property
    def _surveying(self) -> PositionSearch:
        return self._file if self._file and self._shelf is ExplorerSource.FILE else self._own

    def _choices(self, row: Box) -> Iterator[Widget]:
        shelves = [
            shelf for shelf in ExplorerSource if self._file or shelf is not ExplorerSource.FILE
        ]
        switch = cut_right(row, 58, 10)
        for cell, shelf in zip(columns(row, len(shelves), 4), shelves, strict=True):
            choose = partial(self._choose, shelf)
            yield Button(cell, shelf.value, choose, chosen=shelf is self._shelf, size=13)
        yield Button(switch, Phrase("List"), self._switch_lists, chosen=self._lists_games, size=13)

    def _choose(self, shelf: ExplorerSource) -> None:
        self._shelf = shelf
        self._to_top()

    def _switch_lists(self) -> None:
        self._lists_games = not self._lists_games

    def _heading(self, findings: PositionStats | None) -> Words:
        survey, unread = self._surveying.survey, self._surveying.unread
        if not findings:
            return ""
        count, share = len(findings.games), f"{1 - unread / max(1, survey.total):.0%}"
        if unread:
            return Phrase("Games: {count} ({share} read)", count=count, share=share)
        if bad := len(survey.unreadable):
            return Phrase("Games: {count} ({bad} unreadable)", count=count, bad=bad)
        return Phrase("Games: {count}", count=count)

    def _why_empty(self, findings: PositionStats | None) -> Words:
        survey = self._surveying.survey
        if not findings or self._surveying.unread:
            return Phrase("Reading the games…")
        if findings.games:
            return Phrase("The games that reached this position ended here.")
        if len(self._notebook.game.moves) > survey.plies:
            return Phrase(
                "With so many games, only the first {count} moves of each are searched.",
                count=survey.plies // 2,
            )
        return Phrase("None of these games reached this position.")

    def _found(self, row: int) -> tuple[int, int]:
        """A row's game and ply. The player's latest game comes first."""
        findings = self._surveying.findings
        assert findings
        index = row if self._surveying is self._file else -1 - row
        return findings.games[index], findings.plies[index]

    def _game_row(self, row: int) -> Row:
        listed = self._surveying.survey.listed[self._found(row)[0]]
        names: dict[Side, Words] = {Side.RED: listed.red, Side.BLACK: listed.black}
        if listed.opponent:
            side, own_name = listed.own_side or Side.RED, self.app.settings.player_name
            seats = own_seats(listed.opponent, side, str(names[side.opponent]), own_name)
            names = {side: seat.name for side, seat in seats.items()}
        red, black = (names[side] or SIDES[side] for side in Side)
        day = listed.date.partition(" ")[0]
        return Row([red, black, _SHORT_RESULTS.get(listed.result, listed.result), day])

    def _open(self, row: int) -> None:
        self._opening.play(self._read(self._surveying, *self._found(row)))

    def _read(self, surveying: PositionSearch, number: int, ply: int) -> Script:
        name = surveying.survey.names[number]
        if not (record := (yield from result_of(partial(surveying.source.read, name)))):
            self.app.tell(Phrase("That game can no longer be read."))
            return
        place = ToReplay(record, tagged_seats(record), study=True, line=record.game.moves[:ply])
        if surveying is self._file:
            place = place._replace(collection=self._collection)
            if self._origin:
                locate = partial(
                    Origin.of, self._origin.path, self._collection[name].number, record
                )
                place = place._replace(origin=(yield from result_of(locate)))
        elif own := Summary.of(record):
            own_name = self.app.settings.player_name
            seats = own_seats(own.opponent, own.side, own.opponent_name, own_name)
            place = place._replace(seats=seats, bottom=own.side)
        self._screen.go(place)


def _heading_label(box: Box, heading: Words) -> Label:
    return Label(box, heading, 13, theme.MUTED)
