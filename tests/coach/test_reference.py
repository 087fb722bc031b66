from game.coach import reference
from game.rules import Game, Kind, Reason
from game.rules.fen import write_fen
from game.rules.moves import is_legal
from game.rules.points import point_name

ENTRIES = {str(entry.title): entry for section in reference.sections() for entry in section.entries}


def reached(title):
    return {point_name(arrow.target) for arrow in ENTRIES[title].arrows}


def test_every_piece_and_glossary_term_has_a_diagram():
    terms = [
        "river",
        "palace",
        "screen",
        "flying general",
        "perpetual check",
        "point",
        "eye",
        "leg",
    ]
    assert all(ENTRIES[term.capitalize()].position for term in [*Kind, *terms])


def test_a_piece_is_shown_with_legal_moves_of_its_own():
    for kind in Kind:
        entry = ENTRIES[kind.capitalize()]
        assert {entry.position.board[arrow.origin].kind for arrow in entry.arrows} == {kind}
        assert all(is_legal(entry.position, arrow) for arrow in entry.arrows)


def test_blocked_moves_have_no_arrow():
    assert reached("Eye") == {"c0", "g0", "c4"}
    assert reached("Leg") == {"c3", "c5", "g3", "g5", "d2", "f2"}


def test_the_diagrams_of_lost_games_are_lost():
    lost = {"Checkmate": Reason.CHECKMATE, "What if I have no legal move?": Reason.STALEMATE}
    for title, reason in lost.items():
        assert Game(write_fen(ENTRIES[title].position)).outcome().reason is reason


def test_an_entry_without_a_diagram_has_no_marks():
    plain = [entry for entry in ENTRIES.values() if entry.position is None]
    assert plain and not any(entry.points or entry.arrows for entry in plain)


def test_texts_are_short_and_all_reach_the_translator():
    texts = set(reference.texts())
    assert all(len(text) <= 420 and not set(text) & set("{}") for text in texts)
    assert all({title, entry.text.template} <= texts for title, entry in ENTRIES.items())
