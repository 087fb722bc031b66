"""Stepping through the tree of a game that is being studied, and adding moves to it."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from game.language import Phrase
from game.records.tree_editor import TreeEditor
from game.records.trees.drawings import drawings_in
from game.records.trees.node import Node, is_same_move
from game.records.trees.outline import OutlineRow, outline
from game.rules import Move
from game.scenes import keys
from game.scenes.board.controller import BoardController
from game.scenes.board.typing_habit import TypingHabit
from game.scenes.screen import Screen
from game.ui.board.marks import Mark, branch, mark_for
from game.ui.core.scene import Part, Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.layout import Box
from game.ui.widgets.moves.move_tree import Grades, MoveTree, TreeState
from game.ui.widgets.widget import Action, Widget


class TreeStepper(Part):
    """Keeps the board at the editor's place, whoever moves that, and then calls `on_change`."""

    def __init__(
        self, scene: Screen, board: BoardController, editor: TreeEditor, on_change: Action
    ) -> None:
        super().__init__(scene)
        self._board = board
        self.autoplay = ScriptPlayer(scene)
        self.extends_game = False  # or a move after the game's last begins a variation
        self._screen, self._editor = scene, editor
        self._habit = TypingHabit()
        self._on_change = on_change
        self._shown = editor.node
        self._choice = 0  # among the branches
        self._list = MoveTree(editor.root, editor.main_line.positions[0], self.go_to)
        self._rows: list[OutlineRow] = []
        self._rows_are_for: Hashable = None
        board.show_game(editor.game)

    def catch_up(self) -> None:
        """Show the place of the editor, if something else has moved it, and list its moves."""
        editor = self._editor
        if editor.node is not self._shown:
            self.go_to(editor.node)
        entered = frozenset(node for node in editor.node.path() if node.is_alternative)
        if (editor.revision, entered) != self._rows_are_for:
            self._rows_are_for = editor.revision, entered
            self._list.start_at(editor.root, editor.main_line.positions[0])
            self._rows = outline(editor.root, editor.main_line, entered)

    # Moving through the tree. Whatever was playing by itself stops.

    def go_to(self, node: Node) -> None:
        self.autoplay.cancel()
        self._board.playback.cancel()
        self._follow(node)

    def return_to_main_line(self) -> None:
        """Go to where the main line was left. A variation that repeats a move leaves after it."""
        editor, node = self._editor, self._editor.root
        for move in editor.game.moves:
            if not node.children or not is_same_move(node.children[0].move, move):
                break
            node = node.children[0]
        self.go_to(node)

    def play_through(self, reading_time: Callable[[], float]) -> None:
        """Play this line by itself or, at its end, the game from its start."""
        editor = self._editor

        def script() -> Script:
            wait = 0.25
            while editor.node.children:
                yield wait
                self._follow(self._ahead(1))
                wait = reading_time()

        self.go_to(editor.node if editor.node.children else editor.root)
        self.autoplay.play(script())

    def steps(self) -> dict[str, Action]:
        """What the four step buttons do, by their keys."""
        editor, go_to = self._editor, self.go_to
        return {
            keys.FIRST: lambda: go_to(editor.root),
            keys.PREVIOUS: lambda: go_to(self._behind(1)),
            keys.NEXT: lambda: go_to(self._chosen() or self._ahead(1)),
            keys.LAST: lambda: go_to([editor.node, *editor.node.continuation()][-1]),
        }

    def shortcuts(self) -> Shortcuts:
        shortcuts = self.steps() | {keys.LAST_FORK: self._go_to_last_fork}
        if self.scene.focus in (None, self._list):
            shortcuts[keys.ROW_UP] = partial(self._go_by_row, -1)
            shortcuts[keys.ROW_DOWN] = partial(self._go_by_row, 1)
        return shortcuts

    # Widgets

    def marks(self) -> Iterator[Mark]:
        """The drawings in the comment, and at a fork an arrow for each branch."""
        node, chosen = self._editor.node, self._chosen()
        yield from map(mark_for, drawings_in(node.comment))
        for child in sorted(node.children if chosen else (), key=lambda child: child is chosen):
            if child.move:
                yield branch(child.move, child is chosen)

    def move_list(self, box: Box, grades: Grades) -> Widget:
        editor = self._editor
        place, notation = editor.node, self.app.notation
        sheet = TreeState(self._rows, editor.revision, place, self._chosen(), grades, notation)
        return self._list.showing(sheet).at(box)

    # Moves from the board

    def play(self, move: Move) -> None:
        """Go along `move`, adding it to the tree if it is new."""
        editor = self._editor
        with editor.editing():
            add = editor.add_line if self.extends_game else editor.try_line
            self.go_to(add([move]))

    def play_typed(self, text: str) -> None:
        """Play a typed move, but ask first if it looks like a move of the other side."""
        self._board.playback.skip()
        turn = self._editor.game.position.turn

        def play() -> None:
            if self._board.attempt_typed(text):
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
        branches = self._editor.node.children
        return branches[self._choice % len(branches)] if len(branches) > 1 else None

    def _go_by_row(self, rows: int) -> None:
        if self._chosen():
            self._choice += rows
        else:
            self.go_to(self._ahead(2) if rows > 0 else self._behind(2))

    def _go_to_last_fork(self) -> None:
        places = (node.parent for node in reversed(self._editor.node.path()))
        forks = (place for place in places if place and len(place.children) > 1)
        self.go_to(next(forks, self._editor.root))

    def _ahead(self, plies: int) -> Node:
        node = self._editor.node
        for _ in range(plies):
            node = node.children[0] if node.children else node
        return node

    def _behind(self, plies: int) -> Node:
        node = self._editor.node
        for _ in range(plies):
            node = node.parent or node
        return node

    def _follow(self, node: Node) -> None:
        # Back at a fork, the branch that was just left is the chosen one.
        left = next((n for n in reversed(self._shown.path()) if n.parent is node), None)
        self._choice = node.children.index(left) if left and left in node.children else 0
        self._shown = node
        self._board.put_down()
        self._editor.go_to(node)
        self._board.show_game(self._editor.game)
        self._on_change()
