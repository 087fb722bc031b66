"""A notebook on a table: stepping through its tree, its branches, and drawing on its board."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from game.language import Phrase
from game.records.tree_editor import TreeEditor
from game.records.trees.drawings import drawings_in
from game.records.trees.node import Node
from game.records.trees.outline import OutlineRow, outline
from game.rules import Move, Side
from game.scenes import keys
from game.scenes.board.game_table import GameTable
from game.scenes.board.table import REPLY_SECONDS, Turns
from game.scenes.board.typing_habit import TypingHabit
from game.scenes.screen import Screen
from game.ui.board.marks import Mark, branch, drawn
from game.ui.core.scene import Part, Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.layout import Box
from game.ui.widgets.basic import Action, Widget
from game.ui.widgets.moves.move_tree import Grades, MoveTree, TreeState


class TreeView(Part):
    """Anyone may move the notebook's place. This follows it, and `on_change` hears of it."""

    def __init__(
        self, scene: Screen, notebook: TreeEditor, bottom: Side, on_change: Action
    ) -> None:
        turns = Turns(
            lambda: notebook.game.position.turn,
            self._play,
            draw=notebook.draw,
            typed=self._take_typed,
        )
        self.game_table = GameTable(scene, notebook.game, bottom, turns)
        super().__init__(scene)
        self.table = self.game_table.table
        self.autoplay = ScriptPlayer(scene)
        self.extends_game = False  # or a move after the game's last begins a variation
        self._screen, self._notebook = scene, notebook
        self._habit = TypingHabit()
        self._on_change = on_change
        self._shown = notebook.node
        self._choice = 0  # among the branches
        self._list = MoveTree(notebook.root, notebook.main_line.positions[0], self.go_to)
        self._rows: list[OutlineRow] = []
        self._rows_are_for: Hashable = None

    def update(self, seconds: float) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        if self._notebook.node is not self._shown:
            self.go_to(self._notebook.node)

    # Moving through the tree. Whatever was playing by itself stops.

    def go_to(self, node: Node) -> None:
        self.autoplay.cancel()
        self.table.line.cancel()
        self._follow(node)

    def return_to_main_line(self) -> None:
        """To where it was left. A variation that repeats a move leaves it after that move."""
        notebook, node = self._notebook, self._notebook.root
        for move in notebook.game.moves:
            if not node.children or node.children[0].move != move:
                break
            node = node.children[0]
        self.go_to(node)

    def play_through(self, reading_time: Callable[[], float]) -> None:
        """Play this line by itself or, at its end, the game from its start."""
        notebook = self._notebook

        def script() -> Script:
            wait = 0.25
            while notebook.node.children:
                yield wait
                self._follow(self._ahead(1))
                wait = reading_time()

        self.go_to(notebook.node if notebook.node.children else notebook.root)
        self.autoplay.play(script())

    def play_out(self, line: Sequence[Move]) -> None:
        """Add `line` as a variation, and show it a move at a time."""

        def script() -> Script:
            for node in nodes:
                self._follow(node)
                yield REPLY_SECONDS * 1.5

        nodes = self._notebook.try_line(line).path()[len(self._notebook.game.moves) :]
        self.table.line.play(script())

    def steps(self) -> dict[str, Action]:
        notebook, go_to = self._notebook, self.go_to
        return {
            keys.FIRST: lambda: go_to(notebook.root),
            keys.PREVIOUS: lambda: go_to(self._behind(1)),
            keys.NEXT: lambda: go_to(self._chosen() or self._ahead(1)),
            keys.LAST: lambda: go_to([notebook.node, *notebook.node.continuation()][-1]),
        }

    def shortcuts(self) -> Shortcuts:
        shortcuts = self.steps() | {keys.LAST_FORK: self._go_to_last_fork}
        if self.scene.focus in (None, self._list):
            shortcuts[keys.ROW_UP] = partial(self._go_by_row, -1)
            shortcuts[keys.ROW_DOWN] = partial(self._go_by_row, 1)
        return shortcuts

    # Widgets

    def marks(self) -> Iterator[Mark]:
        node, chosen = self._notebook.node, self._chosen()
        yield from map(drawn, drawings_in(node.comment))
        for child in sorted(node.children if chosen else (), key=lambda child: child is chosen):
            if child.move:
                yield branch(child.move, child is chosen)

    def score_sheet(self, box: Box, grades: Grades) -> Widget:
        notebook = self._notebook
        entered = frozenset(node for node in notebook.node.path() if node.is_alternative)
        if (notebook.revision, entered) != self._rows_are_for:
            self._rows_are_for = notebook.revision, entered
            self._rows = outline(notebook.root, notebook.main_line, entered)
        place, notation = notebook.node, self.app.notation
        sheet = TreeState(self._rows, notebook.revision, place, self._chosen(), grades, notation)
        return self._list.showing(sheet).at(box)

    def _play(self, move: Move) -> None:
        notebook = self._notebook
        with notebook.editing():
            add = notebook.add_line if self.extends_game else notebook.try_line
            self.go_to(add([move]))

    def _take_typed(self, text: str) -> None:
        self.table.line.skip()
        turn = self._notebook.game.position.turn

        def play() -> None:
            if self.table.attempt_typed(text):
                self._habit.note(text, turn)

        if self._habit.side_of(text) is not turn.opponent:
            play()
            return
        why = Phrase(
            "You wrote {move} as you write the moves of {other}, but {side} is to move.",
            move=text,
            other=turn.opponent,
            side=turn,
        )
        answer = Phrase("Play it for {side}", side=turn), play
        self._screen.warn(Phrase("Is a move missing?"), why, answer)

    def _chosen(self) -> Node | None:
        """At a fork, the branch that the next step takes."""
        branches = self._notebook.node.children
        return branches[self._choice % len(branches)] if len(branches) > 1 else None

    def _go_by_row(self, rows: int) -> None:
        if self._chosen():
            self._choice += rows
        else:
            self.go_to(self._ahead(2) if rows > 0 else self._behind(2))

    def _go_to_last_fork(self) -> None:
        places = (node.parent for node in reversed(self._notebook.node.path()))
        forks = (place for place in places if place and len(place.children) > 1)
        self.go_to(next(forks, self._notebook.root))

    def _ahead(self, plies: int) -> Node:
        node = self._notebook.node
        for _ in range(plies):
            node = node.children[0] if node.children else node
        return node

    def _behind(self, plies: int) -> Node:
        node = self._notebook.node
        for _ in range(plies):
            node = node.parent or node
        return node

    def _follow(self, node: Node) -> None:
        # Back at a fork, the branch that was just left is the chosen one.
        left = next((n for n in reversed(self._shown.path()) if n.parent is node), None)
        self._choice = node.children.index(left) if left and left in node.children else 0
        self._shown = node
        self.table.board.view.put_down()
        self._notebook.go_to(node)
        self.game_table.show(self._notebook.game)
        self._on_change()
