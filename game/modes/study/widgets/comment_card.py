"""The plain card beside a record: what there is to read at this place."""

from collections.abc import Iterator, Sequence
from string import digits

from game.coach.explain import explain_outcome
from game.language import Phrase, tr
from game.records.tree_editor import TreeEditor
from game.records.trees.drawings import comment_words
from game.records.trees.notices import cuts_among
from game.scenes.shown_tags import shown_tags
from game.ui.widgets.widget import Words

_RESULTS = {"1-0": Phrase("Red won."), "0-1": Phrase("Black won."), "1/2-1/2": Phrase("A draw.")}
# The card's first line, the players' plates and the board itself show these tags.
_SHOWN_ELSEWHERE = (
    "Title Event Site Date Red Black Result Game Variant Format SetUp FEN Deal".split()
)
_NO_DEAL = Phrase(
    "This record’s deal is missing or does not fit, so a piece that it never turns is drawn by lot."
)
_TAG_NAMES = {
    "Round": Phrase("Round"),
    "Group": Phrase("Group"),
    "Table": Phrase("Table"),
    "RedTeam": Phrase("Red’s team"),
    "BlackTeam": Phrase("Black’s team"),
    "RedElo": Phrase("Red’s rating"),
    "BlackElo": Phrase("Black’s rating"),
    "TimeControl": Phrase("Time control"),
    "Opening": Phrase("Opening"),
    "Category": Phrase("Category"),
    "Annotator": Phrase("Annotator"),
    "Author": Phrase("Author"),
    "Source": Phrase("Source"),
    "Result": Phrase("Result"),
}


def ending_at(editor: TreeEditor) -> Words:
    """Why the game is over, at the end of a line in which it is."""
    outcome = None if editor.node.children else editor.game.outcome()
    return explain_outcome(editor.game, outcome) if outcome else ""


def title_of(editor: TreeEditor) -> str:
    """What the game is, on one line."""
    tags = shown_tags(editor.tags)
    about = (tags.get(tag, "").strip(" ?.*") for tag in ("Title", "Event", "Date", "Result"))
    return " ".join(" · ".join(dict.fromkeys(filter(None, about))).split())


def text_at(editor: TreeEditor, ending: Words) -> str:
    """The card's text: the tags, comments and result at the editor's place, or else a tip."""
    node, tags, lines = editor.node, editor.tags, []
    if node is editor.root:
        shown = shown_tags(tags)
        about = (shown.get(tag, "").strip("?.") for tag in ("Title", "Event", "Site", "Date"))
        lines.append(" · ".join(filter(None, about)))
    lines += [comment_words(node.preface).strip(), comment_words(node.comment).strip()]
    if node is editor.root and "SaveVersion" not in tags:  # our own games' tags are for storage
        lines += _other_tags(tags)
    if editor.deal and not editor.deal.is_known and (node is editor.root or editor.branch_start()):
        lines.append(str(_NO_DEAL))
    if not node.children and not editor.branch_start():
        lines.append(str(_RESULTS.get(tags.get("Result", ""), "")))
    if text := "\n".join(filter(None, [*lines, str(ending)])):
        return text
    if len(node.children) > 1:
        return tr("The record branches here. Click an arrow, or choose with Up and Down.")
    if editor.branch_start():
        return tr("This is a variation. Step back, or return to the record.")
    return tr("Move a piece to try something else.")


def _other_tags(tags: dict[str, str]) -> Iterator[str]:
    for name, value in tags.items():
        if name not in _SHOWN_ELSEWHERE and value.strip(" ?.*-"):
            label = _TAG_NAMES.get(name.rstrip(digits), name)  # a repeated tag has a number
            yield tr("{name}: {description}", name=label, description=value)


def notices_title(notices: Sequence[Phrase]) -> Phrase:
    """A heading for what the reader of a file had to say about it."""
    if len(cuts_among(notices)) < len(notices):
        return Phrase("The other side moves first.")
    return Phrase("Some variations were cut short.")
