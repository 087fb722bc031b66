import pytest

from game.coach.ideas.terms import (
    GlossaryTerm,
    is_ahead,
    is_forcing,
    leads_in_development,
    posts_of,
)
from game.modes.lessons import reference
from game.rules import Game, Kind, Reason, Side
from game.rules.fen import write_fen
from game.rules.moves import checks_on, is_legal, moves_from
from game.rules.points import point_name
from tools.assets.strings import texts_in

ARTICLES = {
    str(article.title): article for topic in reference.topics() for article in topic.articles
}


def reached(title):
    return {point_name(arrow.target) for arrow in ARTICLES[title].arrows}


def test_every_piece_and_glossary_term_has_a_diagram():
    setup = [
        "river",
        "palace",
        "screen",
        "flying general",
        "perpetual check",
        "point",
        "eye",
        "leg",
    ]
    assert all(ARTICLES[term.capitalize()].position for term in [*Kind, *setup])


def test_a_piece_is_shown_with_legal_moves_of_its_own():
    for kind in Kind:
        article = ARTICLES[kind.capitalize()]
        assert {article.position.board[arrow.origin].kind for arrow in article.arrows} == {kind}
        assert all(is_legal(article.position, arrow) for arrow in article.arrows)


def test_blocked_moves_have_no_arrow():
    assert reached("Eye") == {"c0", "g0", "c4"}
    assert reached("Leg") == {"c3", "c5", "g3", "g5", "d2", "f2"}


def test_jieqis_diagrams_show_what_their_pages_say():
    assert reached("Face-down pieces") == {"c4", "e1", "g2", "i2", "a1", "a2"}
    assert reached("Advisors and elephants") == {"a4", "a6", "c4", "c6", "e4", "e8", "i8"}
    assert reached("Soldiers at home") == {"b1", "f6", "g7", "h6"}
    assert Game.from_position(ARTICLES["How it ends"].position).outcome().reason is Reason.CHECKMATE


def test_the_diagrams_of_lost_games_are_lost():
    lost = {"Checkmate": Reason.CHECKMATE, "What if I have no legal move?": Reason.STALEMATE}
    for title, reason in lost.items():
        assert Game(write_fen(ARTICLES[title].position)).outcome().reason is reason


def test_an_entry_without_a_diagram_has_no_marks():
    plain = [article for article in ARTICLES.values() if article.position is None]
    assert plain and not any(article.points or article.arrows for article in plain)


def test_texts_are_short_and_all_reach_the_translator():
    texts = set(texts_in(reference.topics()))
    assert all(len(text) <= 420 and not set(text) & set("{}") for text in texts)
    assert all({title, article.text.template} <= texts for title, article in ARTICLES.items())


def test_every_word_of_the_coach_has_a_page_with_a_diagram():
    assert all(ARTICLES[term.value].position for term in GlossaryTerm)


@pytest.mark.parametrize(
    "term", list(GlossaryTerm)[: list(GlossaryTerm).index(GlossaryTerm.GAINING_TIME)]
)
def test_the_diagram_of_a_post_rings_a_piece_that_holds_it(term):
    article = ARTICLES[term.value]
    assert term in posts_of(article.position, article.points[0])


def test_the_diagrams_of_time_and_development_show_what_their_pages_say():
    time, initiative = ARTICLES[GlossaryTerm.GAINING_TIME], ARTICLES[GlossaryTerm.INITIATIVE]
    assert is_forcing(time.position, *time.arrows)
    assert is_forcing(initiative.position, *initiative.arrows)
    assert leads_in_development(ARTICLES[GlossaryTerm.DEVELOPMENT].position, Side.RED)
    assert is_ahead(ARTICLES[GlossaryTerm.TRADING_AHEAD].position, Side.RED)


def test_the_diagrams_of_cannons_give_the_checks_and_the_pin_that_their_pages_say():
    for term in (GlossaryTerm.HOLLOW_CANNON, GlossaryTerm.BOTTOM_CANNON):
        article = ARTICLES[term]
        after = article.position.after(article.arrows[0])
        assert article.points[0] in {check.attacker for check in checks_on(after, Side.BLACK)}
    horse = ARTICLES[GlossaryTerm.PALACE_HORSE]
    assert not moves_from(horse.position.with_turn(Side.BLACK), horse.points[0])
