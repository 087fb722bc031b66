"""Jieqi in every notation, in PGN as we and others write it, and in the other formats."""

import io
import json

import pytest

from game.records import Notation, Record, RecordError, read_move, write_move, write_pgn
from game.records.deals import RecordDeal
from game.records.export import export, only_game
from game.records.formats.score_sheets import splitter
from game.records.notation.moves import Plain, write_listed_move
from game.records.notation.style import MoveStyle, usual_style
from game.records.saving.writing import FileFormat, write_games
from game.records.tree_editor import TreeEditor
from game.rules import JIEQI, JIEQI_FEN, START_FEN, Game, Move, Side
from game.rules.fen import parse_fen
from tests.diagrams import jieqi_of, moves, random_jieqi
from tests.records.reading import line_of, lines_of, read_one

LINE = "c3c4R c6c5p b2b9Pn a9b9c"
START = Game(JIEQI_FEN, rules=JIEQI)
CROWD = """
    . . . . k . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . A . . . . .
    . . . . . . . . .
    . . . A . . . . B
    . . . . . . . . .
    R . . . . . . . .
    R . . . . . . . .
    X . . K . . . . .
"""


def game(text=LINE):
    return Game(JIEQI_FEN, moves(text), JIEQI)


def texts(line):
    return " ".join(move.iccs() for move in line)


@pytest.mark.parametrize(
    ("notation", "written"),
    [
        (Notation.ICCS, "c3c4R c6c5p b2b9Pn a9b9c"),
        (Notation.WXF, "P7+1=R P3+1=P C8+7=PxH R1=2=C"),
        (Notation.CHINESE, "兵七进一揭车 卒３进１揭卒 炮八进七揭兵吃马 车１平２揭炮"),
        (Notation.VIETNAMESE, "B7.1=X B3.1=B P8.7=BxM X1-2=P"),
        (
            Plain.WORDS,
            "Chariot turns up on c4 Soldier turns up on c5 Soldier turns up, takes horse on b9"
            " Cannon turns up, takes soldier on b9",
        ),
    ],
)
def test_a_move_names_the_piece_it_moved_as_and_then_what_it_showed(notation, written):
    played = zip(game().positions, game().moves, strict=False)
    assert " ".join(write_listed_move(*each, notation, False) for each in played) == written


@pytest.mark.parametrize(
    ("move", "wxf", "chinese", "vietnamese"),
    [
        ("d6e7", "A++5", "前仕进五", "St.5"),
        ("d4e5", "A-+5", "后仕进五", "Ss.5"),
        ("i4g6", "E1+3", "相一进三", "T1.3"),
        ("a2b2", "a2b2", "前车平八", "Xt-8"),
        ("a1b1", "a1b1", "中车平八", "a1b1"),
        ("a0b0N", "a0b0N", "后车平八揭马", "Xs-8=M"),
    ],
)
def test_like_pieces_on_a_file_are_told_apart_or_else_written_in_iccs(
    move, wxf, chinese, vietnamese
):
    position = jieqi_of(CROWD, "N1").position
    notations = (Notation.WXF, Notation.CHINESE, Notation.VIETNAMESE)
    written = [write_move(position, Move.from_iccs(move), each) for each in notations]
    assert written == [wxf, chinese, vietnamese]
    assert [read_move(position, text).iccs() for text in written] == [move] * 3


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("notation", Notation)
def test_every_legal_move_reads_back(seed, notation):
    played, deal = random_jieqi(seed, 60)
    for plies in range(0, len(played.moves), 12):
        position = played.positions[plies]
        for bare in played.copy(plies).legal_moves():
            for move in (bare, deal.reveal(position, bare)):
                text = write_move(position, move, notation)
                assert read_move(position, text).iccs() == move.iccs(), text


@pytest.mark.parametrize(
    "style",
    [
        *map(MoveStyle, Notation),
        MoveStyle(Notation.CHINESE, traditional=True),
        MoveStyle(Notation.WXF, dotted=True),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_pgn_keeps_a_view_and_its_variations_for_both_readers(seed, style):
    editor = TreeEditor(Record({"Red": "A"}, random_jieqi(seed, 90)[0].seen_by(Side.BLACK)))
    for node in list(editor.root.continuation())[:40:9]:
        editor.go_to(node)
        editor.write("A note on c3c4R.")
        for _ in range(3):
            editor.play(editor.game.legal_moves()[0])
    record = editor.to_record()
    text = write_games([record], FileFormat.PGN, style).decode()
    record.tags |= {"Variant": "Jieqi", "FEN": JIEQI_FEN}
    assert read_one(text) == splitter.read_game(text) == record
    assert write_games([record], FileFormat.PGN, usual_style(text)).decode() == text


@pytest.mark.parametrize(
    "text",
    [
        '[Variant "Jieqi"]\n\n1. c3c4R c6c5p 2. b2b9Pn a9b9c *',
        '[variant "JIEQI"]\n1. C3-C4R C6-C5P 2. B2-B9PN A9-B9C',
        '[Variant "揭棋"]\n1. 兵七进一(车) 卒3进1(卒)\n2. 炮八进七翻兵吃马 车1平2=炮\n红胜',
        '[Variant "Cờ Úp"]\n1. B7.1=X B3.1=B 2. P8.7=BxM X1-2=P 1-0',
        '[Variant "co\u031b\u0300 u\u0301p"]\n1.c3c4r c6c5p 2.b2b9pn a9b9c',
        '[Variant "jieqi"]\n; a note\n1. P7+1=R! p3+1=p 2. C8+7=PxH (2. c4c5) r1.2=c',
        f'[FEN "{JIEQI_FEN}"]\n1. c3c4R c6c5p 2. b2b9nP a9b9c *',
        f'[Variant "Jieqi"]\n[FEN "{START_FEN}"]\n\n1. c3c4R c6c5p 2. b2b9Pn a9b9c *',
        '[Event "No variant"]\n\n1. c3c4R c6c5p 2. b2b9Pn a9b9c *',
        f"position fen {JIEQI_FEN} moves {LINE}",
        f"position fen {JIEQI_FEN.removesuffix(' 0 1')} moves {LINE}",
        f"position startpos moves {LINE}",
        f"{JIEQI_FEN}\n{LINE}",
        f"{JIEQI_FEN.split()[0]} w {LINE}",
        f"{JIEQI_FEN.split()[0]}\n{LINE}",
        f"My game: {JIEQI_FEN} moves {LINE}",
        f"https://example.org/?fen={JIEQI_FEN}&moves={LINE}".replace(" ", "%20"),
        LINE,
        "1. 兵七进一揭车 卒３进１揭卒\n2. 炮八进七揭兵吃马 车１平２揭炮",
    ],
)
def test_jieqi_as_people_write_it(text):
    record = read_one(text)
    assert (record.game.start_fen, line_of(record)) == (JIEQI_FEN, LINE)
    assert line_of(read_one(write_pgn(record))) == LINE


@pytest.mark.parametrize(
    "fen",
    [
        JIEQI_FEN,
        "x3k4/9/9/9/9/9/9/9/9/3K4X b C1c2 7 30",
        "4k4/9/9/4A4/9/9/9/9/9/3K5 w R1p2 0 40",
    ],
)
def test_a_pasted_fen_keeps_its_pool_and_counts(fen):
    assert read_one(fen).game.fen() == read_one(f"FEN: {fen}\n").game.fen() == fen


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("1. c3c4 c6c5p", "move 1 (Red): 'c3c4' is illegal: it does not say what the face-down"),
        ("1. b2b9n", "'b2b9n' is illegal: it does not say what the face-down"),
        ("1. c3c4Rp", "it names a piece that was not face down"),
        ("1. c3c4R c6c5p 2. c4c5R", "move 2 (Red): 'c4c5R' is illegal: it names a piece"),
        ("1. c3c4R c6c5p 2. a3a4R a6a5p 3. e3e4R", "'e3e4R' is illegal: no such piece is left"),
        ("1. c3c5R", "that piece does not move that way"),
        ("1. c3c4K", "'c3c4K' cannot be read as a move"),
        ("1. P7+1=M", "'P7+1=M' cannot be read as a move"),
        ('[RuleChanges "red chariot x3"]\n', "the rules of Jieqi take no changes"),
    ],
)
def test_a_fault_is_named(text, error):
    assert error in lines_of(f'[Variant "Jieqi"]\n{text} *')[0]


@pytest.mark.parametrize("wrapping", ["{}", '[FEN "{}"]\n*', "position fen {} moves d0d1"])
@pytest.mark.parametrize(
    ("pool", "cause"),
    [
        ("R1", "Black has more face-down pieces (1) than its pool holds (0)"),
        ("-", "Black has more face-down pieces (1) than its pool holds (0)"),
        ("r3", "on the board and in the pool: chariot (3, at most 2)"),
        ("Q1r1", "'Q1r1' in the FEN is not a pool"),
    ],
)
def test_a_pool_that_cannot_fit_its_board_is_refused(wrapping, pool, cause):
    assert cause in lines_of(wrapping.format(f"x3k4/9/9/9/9/9/9/9/9/3K5 w {pool} 0 1"))[0]


@pytest.mark.parametrize(
    "text", ["1. h2e2r h9g7 2. h0g2 *", '[Red "A"]\n\n1. h2e2 h9g7 2. h0g2N *']
)
def test_a_letter_after_a_move_of_xiangqi_is_still_damage(text):
    assert "is illegal" not in lines_of(text)[0] and "cannot be read" in lines_of(text)[0]
    with pytest.raises(RecordError, match="cannot be read"):
        read_move(Game().position, "h2e2R")


def exported(text, form):
    out, err = io.StringIO(), io.StringIO()
    return export(text.encode(), form, out, err), out.getvalue(), err.getvalue()


def test_json_has_letters_in_its_moves_and_none_in_its_legal_moves():
    fields = json.loads(exported(write_pgn(Record(game=game())), "json")[1])
    assert fields["moves"] == [node["move"] for node in fields["nodes"][1:]] == LINE.split()
    assert {len(move) for move in fields["legal_moves"]} == {4}
    assert (fields["final_fen"], fields["opening"]) == (game().fen(), None)


def test_formats_that_cannot_hold_jieqi_say_so_and_write_the_other_games():
    jieqi = write_pgn(Record(game=game()))
    status, out, err = exported(f'{jieqi}\n[Red "B"]\n\n1. h2e2 *\n', "dhtmlxq")
    assert (status, err) == (2, "game 1: DhtmlXQ cannot hold Jieqi: use PGN\n")
    assert out.count("[DhtmlXQ]") == 1
    with pytest.raises(RecordError, match="XQF cannot hold Jieqi"):
        only_game(jieqi.encode(), "xqf", io.StringIO())


def test_a_record_follows_its_game_to_another_turned_piece():
    record = Record(game=game("c3c4R"))
    assert "c3c4R" in write_pgn(record) and record != Record(game=game("c3c4N"))
    record.game = game("c3c4N")
    assert "c3c4N" in write_pgn(record)


def test_a_tried_move_turns_up_what_was_dealt():
    played, deal = random_jieqi(5, 10)
    editor = TreeEditor(Record({"Deal": str(deal)}, played.seen_by(Side.RED)))
    for move in START.legal_moves():
        assert editor.add_line([move]).move.iccs() == deal.reveal(START.position, move).iccs()
    assert editor.deal.beneath(START.position) == deal.pieces


@pytest.mark.parametrize("tag", [None, "nonsense", str(random_jieqi(6, 0)[1]), "R" * 30])
def test_without_a_deal_that_fits_one_is_drawn_that_agrees_with_the_moves(tag):
    played, _ = random_jieqi(5, 30)
    record = Record({"Deal": tag} if tag else {}, played)
    deal, again = RecordDeal(record), RecordDeal(read_one(write_pgn(record)))
    assert not deal.is_known and not deal.beneath(played.position)
    pairs = zip(played.positions, played.moves, strict=False)
    assert texts(deal.reveal(at, Move(*move)) for at, move in pairs) == texts(played.moves)
    first = [
        [each.reveal(START.position, m) for m in START.legal_moves()] for each in (deal, again)
    ]
    assert texts(first[0]) == texts(first[1])


def test_variations_that_differ_only_in_what_turns_up_stay_apart():
    editor = TreeEditor(read_one('[Variant "Jieqi"]\n1. c3c4R (1. c3c4N) c6c5p (1... a6a5r) *'))
    editor.play(Move.from_iccs("c3c4"))
    assert texts(editor.game.moves) == "c3c4R"
    editor.play(Move.from_iccs("a6a5"))
    editor.go_to(editor.root.children[1])
    assert editor.game.position == game("c3c4N").position
    editor.play(Move.from_iccs("a6a5"))
    editor.go_to(editor.root.children[1])
    editor.promote()
    assert texts(editor.main_line.moves) == "c3c4N a6a5r"


def test_a_piece_that_a_variation_has_used_up_is_not_turned_again():
    start = jieqi_of(CROWD.replace("K . . . . .", "K . . . . X"), "N1C1")
    editor = TreeEditor(Record(game=start.after(Move.from_iccs("a0b0N"))))
    editor.go_to(editor.add_line(moves("i0h0N e9e8 a0b0")))
    assert texts(editor.game.moves) == "i0h0N e9e8 a0b0C"
    assert not parse_fen(editor.game.fen(), JIEQI).position.pool


def test_a_move_without_its_ending_is_refused_for_that_in_whichever_notation_allows_it():
    status, _, err = exported('[Variant "Jieqi"]\n\n1. B3.1 B7.1 *\n', "json")
    assert status == 2 and "does not say what the face-down piece turned up as" in err
