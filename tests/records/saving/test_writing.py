import random
from collections import Counter

import pytest

from game.records import Notation, RecordError
from game.records.formats.xqf.xqf_reader import TEXTS
from game.records.notation.style import MoveStyle
from game.records.record import record_from_tree, tree_of
from game.records.saving.losses import distortions, losses
from game.records.saving.writing import FileFormat, TextEncoding, write_games
from game.records.trees.node import Node, flatten, moves_of
from game.rules import START_FEN, Game, Side
from tests.diagrams import random_game
from tests.records.reading import lines_of, read_one
from tests.records.tree_files import planted, shape

# Whatever some format takes for its own markup, and what needs more than GBK.
WORDS = [
    *["好棋", "許銀川", "Nguyễn", "😀", "é", "a\nb", "a\r\nb", "a\tb", "|", "||", "a\n|", "<br>"],
    *["<b>", "&amp;", "&#10;", "[/DhtmlXQ]", "[DhtmlXQ_red]", "[%cal Gh2e2]", "[%mark !]", "}"],
    *["[%mark]", '"', "\\", "1-0", "(", "a b", "a\u2028b", "&", "lt", "#", "<", "R&D"],
]
UNWRITABLE = ["a\0b", "\x1b", "a\x85b", "\ud800"]
STARTS = [random_game(3, plies).fen() for plies in (0, 1, 30, 61)]
TAGS = [*TEXTS, "Round", "RedTeam", "BlackElo", "Opening", "ECCO", "Board"]


def random_record(seed, words=WORDS, marked=True):
    chooser = random.Random(seed)

    def text(chance):
        choices = words + UNWRITABLE * (marked and chooser.random() < 0.1)
        chosen = chooser.choices(choices, k=chooser.randint(1, 3))
        return "".join(chosen) if chooser.random() < chance else ""

    fen = STARTS[seed % len(STARTS)]
    start = Game(fen if marked and seed % 5 == 0 else " ".join(fen.split()[:2]))
    places = [(root := Node(comment=text(0.5)), start)]
    for _ in range(chooser.randrange(14)):
        node, game = chooser.choice([places[-1], chooser.choice(places)])
        move = chooser.choice(game.legal_moves()[:4])  # so that some alternatives are twins
        places.append((child := node.add(move), game.after(move)))
        child.comment = text(0.4)
        if marked:
            child.marks = chooser.choice([(), (), (1,), (4, 19), (6, 10, 146)])
            child.preface = text(0.05 * (len(node.children) > 1))
    tags = {name: text(1) for name in (chooser.choice(["Title", "Event"]), chooser.choice(TAGS))}
    tags["Result"] = chooser.choice(["1-0", "0-1", "1/2-1/2", "*"])
    return record_from_tree(tags, Game(start.start_fen, moves_of(root.continuation())), root)


def everything(record):
    tags = {name: value for name, value in record.tags.items() if name != "FEN"}
    return tags, record.game.start_fen, flatten(tree_of(record))


@pytest.mark.parametrize("form", FileFormat)
def test_a_game_reads_back_equal_exactly_when_no_loss_is_foretold(form):
    foretold = Counter()
    for seed in range(120):
        record = random_record(seed)
        lost = losses(record, form)
        style = MoveStyle(random.Random(seed).choice(list(Notation)))
        back = read_one(write_games([record], form, style))
        assert (everything(back) == everything(record)) == (not lost), (seed, lost)
        assert [(line, marks) for line, _, marks in shape(back)] == [
            (line, marks) for line, _, marks in shape(record)
        ]
        foretold[bool(lost)] += 1
    assert foretold[True]
    assert foretold[False] > 20


def test_each_loss_is_named():
    fen = START_FEN.replace("0 1", "7 30")
    tags = {"Game": "Chinese Chess", "Round": "3", "Board": "1", "RedElo": "?", "Result": "void"}
    root = tree_of(planted("h2e2 {a\0} (b2e2 {then})", fen))
    root.children[1].preface = "Or"
    game = Game(fen, moves_of(root.continuation()))
    record = record_from_tree(tags | {"Red": "北京市象棋代表队"}, game, root)
    assert losses(record, FileFormat.PGN) == []
    assert list(map(str, losses(record, FileFormat.XQF))) == [
        "XQF shortens the tag Red to '北京市象棋代表'",
        "XQF numbers the moves from 1, not from 30",
        "XQF starts the no-capture count at 0, not at 7",
        "XQF has no place for these tags: Round, Board, Result",
        "a comment ahead of a variation will follow its first move instead",
        "XQF cannot hold these characters: U+0000",
    ]
    assert "these tags: Board" in str(losses(record, FileFormat.DHTMLXQ)[0])
    assert shape(read_one(write_games([record], FileFormat.XQF)))[-1] == ("b2e2", "Or\nthen", ())


@pytest.mark.parametrize("form", FileFormat)
def test_several_games_in_one_file(form):
    records = [planted("h2e2"), planted(""), planted("b2e2")]
    if form.holds_several:
        assert lines_of(write_games(records, form)) == ["h2e2", "", "b2e2"]
    else:
        with pytest.raises(RecordError, match="exactly one game"):
            write_games(records, form)


def test_dhtmlxq_as_a_page_will_have_it():
    record = planted("h2e2 {<b>[url]a||b\nc} (b2e2 h9g7 (b9c7 {deep}))", Red="A&B", Result="1-0")
    assert write_games([record], FileFormat.DHTMLXQ).decode().splitlines()[1:-1] == [
        f"[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]"
        for name, value in {
            "red": "A&B",
            "result": "红胜",
            "binit": "8979695949392919097717866646260600102030405060708012720323436383",
            "length": "1",
            "movelist": "7747",
            "comment1": "&#60;b>&#91;url]a&#124;&#124;b||c",
            "move_0_1_1": "17477062",
            "move_1_2_2": "1022",
            "comment2_2": "deep",
        }.items()
    ]


@pytest.mark.parametrize(
    ("comment", "escaped"),
    [("R&D, a < b > c | [1]", ""), ("<b>", "<"), ("[b] &amp;", "&, ["), ("a||b", "|")],
)
def test_dhtmlxq_escapes_only_markup_and_says_when_it_does(comment, escaped):
    record = planted(f"h2e2 {{{comment}}}")
    text = write_games([record], FileFormat.DHTMLXQ).decode()
    warned = [each.values["names"] for each in distortions(record, FileFormat.DHTMLXQ)]
    assert (comment in text, warned) == (not escaped, [escaped] if escaped else [])


def test_what_other_programs_will_garble_in_xqf_is_named():
    assert distortions(planted("h2e2 {好棋, très bien}"), FileFormat.XQF) == []
    (warning,) = distortions(planted("h2e2 {Nước}", Red="Nguyễn"), FileFormat.XQF)
    assert str(warning).endswith("will garble these characters: ư, ễ, ớ")


@pytest.mark.parametrize("form", [FileFormat.PGN, FileFormat.DHTMLXQ])
def test_gbk_for_older_programs_loses_nothing(form):
    record = planted("h2e2 {中炮 Nguyễn}", Red="许银川")
    data = write_games([record], form, MoveStyle(Notation.CHINESE), TextEncoding.GBK)
    assert "中炮 Nguy&#7877;n" in data.decode("gbk")
    assert (shape(read_one(data)), read_one(data).tags) == (shape(record), record.tags)
    assert str(*distortions(record, form, TextEncoding.GBK)).endswith("ễ as codes like &#7877;")


def test_no_byte_inside_a_comment_in_gbk_is_a_brace():
    record = planted("h2e2 {棋聖調子}", Red="棋聖")
    data = write_games([record], FileFormat.PGN, codec=TextEncoding.GBK)
    head, _, movetext = data.partition(b"\n\n")
    assert "棋聖" in head.decode("gbk") and movetext.count(b"{") == movetext.count(b"}") == 1
    assert shape(read_one(data)) == shape(record)
    assert "show 聖, 調 as" in str(*distortions(record, FileFormat.PGN, TextEncoding.GBK))


def test_the_cchess_library_reads_our_xqf(tmp_path):
    cchess = pytest.importorskip("cchess")
    first_movers = set()
    for seed in range(40):
        record = random_record(seed, ["好棋", "許", "ễ", "a\nb"], marked=False)
        record.tags |= {"Title": "第一局", "Event": "全国赛", "Red": "許銀川", "Black": "Lại Lý"}
        (path := tmp_path / f"{seed}.xqf").write_bytes(write_games([record], FileFormat.XQF))
        theirs = cchess.read_from_xqf(str(path))
        for tag in ("Title", "Event", "Red", "Black", "Result"):
            assert theirs.info[tag.lower()] == record.tags[tag]
        fields = 2 if record.game.moves else 1  # it takes the turn from the first move alone
        assert theirs.init_board.to_fen().split()[:fields] == record.game.start_fen.split()[:fields]
        assert sorted(their_shape(theirs)) == sorted(shape(record))
        assert [str(move) for move in theirs.iter_moves()] == [m.iccs() for m in record.game.moves]
        first_movers.add(record.game.positions[0].turn)
    assert first_movers == set(Side)


def their_shape(game):
    waiting = [([], game.annote, game.first_move)]
    while waiting:
        line, comment, first = waiting.pop()
        yield " ".join(line), (comment or "").replace("\r\n", "\n"), ()
        for move in first.get_siblings(include_me=True) if first else ():
            waiting.append(([*line, str(move)], move.annote, move.next_move))
