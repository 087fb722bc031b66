"""What has been played from this position: by masters, by the player, or in the open file."""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial

from game.language import Phrase
from game.modes.study.explorer import CollectedGames, OwnGames, PositionStats
from game.modes.study.position_search import PositionQuery, PositionSearch
from game.modes.study.view import Tab
from game.modes.study.widgets.explorer_lists import (
    RESULT_HEADINGS,
    CompactList,
    MoveResultsList,
)
from game.openings.masters import master_counts
from game.profile.games.saved_game import Summary
from game.records.saving.origin import Origin
from game.records.tree_editor import TreeEditor
from game.rules import Move, Position, Side
from game.scenes.choices import SIDES
from game.scenes.places import ToReplay
from game.scenes.screen import Screen
from game.scenes.seats import own_seats, seats_in, tagged_seats
from game.scenes.shown_tags import shown_result
from game.system.tasks import SlicedTask, in_background
from game.ui.board.marks import Mark, arrow
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.lists import Row
from game.ui.widgets.widget import Label, Panel, ProgressBar, Widget, Words

_HEADING_HEIGHT = 24


class ExplorerSource(Enum):
    """Whose games the second tab counts."""

    OWN = Phrase("Mine")
    AS_RED = Phrase("As Red")
    AS_BLACK = Phrase("As Black")
    FILE = Phrase("This file")


_OWN_SIDES = {ExplorerSource.AS_RED: Side.RED, ExplorerSource.AS_BLACK: Side.BLACK}


class ExplorerPanel(Part):
    """The Masters and Games tabs of the study tools."""

    def __init__(
        self,
        screen: Screen,
        editor: TreeEditor,
        place: ToReplay,
        shown_tab: Callable[[], Tab | None],
    ) -> None:
        super().__init__(screen)
        self._screen, self._editor, self._shown_tab = screen, editor, shown_tab
        self._origin = place.origin  # of the editor's game, and so of the collection's file
        self._collection = collection = place.collection
        self._own = PositionSearch(OwnGames(self.app.store.games))
        self._file = PositionSearch(CollectedGames(collection)) if collection else None
        self._source = ExplorerSource.FILE if collection else ExplorerSource.OWN
        self._lists_games = False
        self._moves = MoveResultsList(self._name_move, self._play)
        self._games = CompactList(self._game_row, self._open)
        self._searching = ScriptPlayer(screen)
        self._position = editor.game.position  # that the rows are for
        self._rows_are_for: object = None

    def catch_up(self) -> None:
        tab, position, search = self._shown_tab(), self._editor.game.position, self._search
        if position.rules.is_jieqi:
            return
        if tab is Tab.GAMES:
            search.query = PositionQuery(position, _OWN_SIDES.get(self._source))
            if not search.is_settled and not self._searching.playing:
                self._searching.play(self._settle(search))
        if self._rows_are_for != (wanted := (tab, position, search, search.unread, search.stats)):
            self._rows_are_for = wanted
            if tab is Tab.MASTERS:
                self._list_master_moves(position)
            elif tab is Tab.GAMES:
                self._list_found(search.stats)
            self.app.redraw()

    def masters(self, area: Box) -> Iterator[Widget]:
        """Fill `area` with what masters played."""
        total = self._moves.total
        heading = Phrase("Master games: {count}", count=total) if total else Tab.MASTERS.value
        return self._move_rows(area, heading)

    def games(self, area: Box) -> Iterator[Widget]:
        """Fill `area` with what the player, or the open collection, did."""
        search = self._search
        yield from self._choices(cut_top(area, 28, 6))
        strip = Box(area.x + 8, area.y + _HEADING_HEIGHT - 2, area.w - 16, 2)
        heading = self._heading(search.stats)
        if self._lists_games:
            top = cut_top(area, _HEADING_HEIGHT, 0)
            yield from _under_heading(top, self._games.within(area))
            yield _heading_label(inset(top, 12, 0), heading)
        else:
            yield from self._move_rows(area, heading)
        if search.unread:
            yield ProgressBar(strip, 1 - search.unread / search.game_index.total)

    def marks(self) -> Iterator[Mark]:
        """The arrow of the move under the pointer or, if the keyboard is in use, the cursor."""
        app, rows = self.app, self._moves
        lists_games = self._lists_games and self._shown_tab() is Tab.GAMES
        if lists_games or not self._is_current or not rows.moves:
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
        return self._position == self._editor.game.position

    def _list_master_moves(self, position: Position) -> None:
        self._show_place(position)
        played = master_counts().at(position)
        self._moves.show(played.moves if played else {})
        self._moves.empty_text = Phrase("Too few master games reached this position.")

    def _list_found(self, stats: PositionStats | None) -> None:
        self._show_place(stats.position if stats else self._position)
        self._moves.show(stats.moves if stats else {})
        self._games.shorten(len(stats.games) if stats else 0)
        self._moves.empty_text = self._games.empty_text = self._why_empty(stats)

    def _show_place(self, position: Position) -> None:
        if position != self._position:
            self._position = position
            self._to_top()

    def _to_top(self) -> None:
        self._moves.reset(0)
        self._games.reset(0)

    def _move_rows(self, area: Box, heading: Words) -> Iterator[Widget]:
        top = cut_top(area, _HEADING_HEIGHT, 0)
        yield from _under_heading(top, self._moves.within(area))
        top = inset(top, 12, 0)
        if self._moves.moves:
            over_results = self._moves.results_box()
            over_results.y, over_results.h = top.y, top.h
            top.w = over_results.x - top.x
            for cell, words in zip(columns(over_results, 3, 0), RESULT_HEADINGS, strict=True):
                yield Label(inset(cell, 1, 0), words, 12, theme.MUTED, align="centre")
        yield _heading_label(top, heading)

    def _name_move(self, move: Move) -> str:
        return self.app.name_move(self._position, move)

    def _play(self, move: Move) -> None:
        if self._is_current:
            self._editor.play(move)

    # The second tab

    @property
    def _search(self) -> PositionSearch:
        return self._file if self._file and self._source is ExplorerSource.FILE else self._own

    def _settle(self, search: PositionSearch) -> Script:
        yield from SlicedTask(search.settle(lambda: self.app.needs_drawing))

    def _choices(self, row: Box) -> Iterator[Widget]:
        sources = [
            source for source in ExplorerSource if self._file or source is not ExplorerSource.FILE
        ]
        switch = cut_right(row, 34, 8)
        for cell, source in zip(columns(row, len(sources), 4), sources, strict=True):
            choose = partial(self._choose, source)
            yield Button(cell, source.value, choose, chosen=source is self._source, size=13)
        yield Button(
            switch, Phrase("List"), self._switch_lists, icon="list", chosen=self._lists_games
        )

    def _choose(self, source: ExplorerSource) -> None:
        self._source, self._rows_are_for = source, None
        self._searching.cancel()
        self._to_top()

    def _switch_lists(self) -> None:
        self._lists_games = not self._lists_games

    def _heading(self, stats: PositionStats | None) -> Words:
        game_index, unread = self._search.game_index, self._search.unread
        if not stats:
            return ""
        count, share = len(stats.games), f"{1 - unread / max(1, game_index.total):.0%}"
        if unread:
            return Phrase("Games: {count} ({share} read)", count=count, share=share)
        if bad := len(game_index.unreadable):
            return Phrase("Games: {count} ({bad} unreadable)", count=count, bad=bad)
        return Phrase("Games: {count}", count=count)

    def _why_empty(self, stats: PositionStats | None) -> Words:
        game_index = self._search.game_index
        if not stats or self._search.unread:
            return Phrase("Reading the games…")
        if stats.games:
            return Phrase("The games that reached this position ended here.")
        if len(self._editor.game.moves) > game_index.plies:
            return Phrase(
                "With so many games, only the first {count} moves of each are searched.",
                count=game_index.plies // 2,
            )
        return Phrase("None of these games reached this position.")

    def _found(self, row: int) -> tuple[int, int]:
        """A row's game and ply. The player's latest game comes first."""
        stats = self._search.stats
        assert stats
        index = row if self._search is self._file else -1 - row
        return stats.games[index], stats.plies[index]

    def _game_row(self, row: int) -> Row:
        listed = self._search.game_index.listed[self._found(row)[0]]
        names: dict[Side, Words] = {Side.RED: listed.red, Side.BLACK: listed.black}
        if setup := listed.setup:
            engine_name = str(names[setup.side.opponent])
            seats = own_seats(setup, engine_name, self.app.settings.player_name)
            names = {side: seat.name for side, seat in seats.items()}
        red, black = (names[side] or SIDES[side] for side in Side)
        day = listed.date.partition(" ")[0]
        return Row([red, black, shown_result(listed.result), day])

    def _open(self, row: int) -> None:
        self._screen.request.play(self._read(self._search, *self._found(row)))

    def _read(self, search: PositionSearch, number: int, ply: int) -> Script:
        name = search.game_index.names[number]
        if not (record := (yield from in_background(partial(search.source.read, name)))):
            self.app.tell(Phrase("That game can no longer be read."))
            return
        place = ToReplay(record, tagged_seats(record), study=True, line=record.game.moves[:ply])
        if search is self._file:
            place = place._replace(collection=self._collection)
            if self._origin:
                locate = partial(
                    Origin.of, self._origin.path, self._collection[name].number, record
                )
                place = place._replace(origin=(yield from in_background(locate)))
        elif own := Summary.of(record):
            place = place._replace(seats=seats_in(self.app, own), bottom=own.setup.side)
        self._screen.go(place)


def _under_heading(top: Box, rows: Widget) -> tuple[Widget, Widget]:
    """The list, on a panel that reaches up behind its heading."""
    return Panel(top.union(rows.box)), rows


def _heading_label(box: Box, heading: Words) -> Label:
    return Label(box, heading, 13, theme.MUTED)
