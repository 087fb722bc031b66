from datetime import timedelta

import pytest

from game import language
from game.coach.exercises.puzzle_set import puzzles
from game.modes.daily.goals import GROUPS
from game.modes.daily.today import Today
from game.modes.daily.train_screen import POSTERS
from game.modes.daily.widgets.goal_banner import SHOWN_SECONDS
from game.modes.endgames.endgames import ToDrill, endgames
from game.profile import activity, revisits
from game.profile.activity import ACTIVITY_RECORD, Activity, Deed
from game.rules import Game, Move
from game.scenes.places import To, ToLesson
from game.ui.widgets.buttons import Button
from tests.modes.daily.test_goals import become_a_regular
from tests.modes.guess.test_guess_screen import guess
from tests.modes.lessons.test_lesson_screen import finish_steps, lesson_called
from tests.scenes.helpers import (
    GAME,
    MATE_IN_ONE,
    held,
    play,
    position,
    see,
    solve_puzzle,
    speak,
    start,
)
from tools.tour.endings import moves_by_merit

pytestmark = pytest.mark.usefixtures("calendar")


@pytest.fixture
def tells_goals():
    return True


def given_goals(pilot, **targets):
    today = Today(pilot.app.store.progress)
    today.set_goals({Deed[name.upper()]: target for name, target in targets.items()})
    return today


def screen(pilot):
    return type(pilot.scene).__name__.removesuffix("Screen")


def red_actions(pilot):
    return [str(each.label) for each in pilot.every(Button) if each.primary]


def news_during(pilot, seconds):
    """Each banner that is shown."""
    told = []
    for _ in range(round(seconds * 5)):
        pilot.run(0.2)
        if (news := pilot.stack.banner.news) and not (told and told[-1] is news):
            told.append(news)
    return [str(news.words) for news in told]


def test_each_card_leads_to_its_screen_and_back(pilot):
    pilot.press("Train")
    cards = {
        "Learn": "Learn",
        "Puzzles": "Puzzle",
        "Rush": "Rush",
        "Themes": "Themes",
        "Endings": "Endgames",
        "Your rating": "Rating",
        "Named mates": "NamedMates",
        "Daily puzzle": "Today",
    }
    for label, name in cards.items():
        pilot.press(label)
        assert screen(pilot) == name
        pilot.key("escape")
    assert "Due again" not in pilot.words()


def test_the_pictures_show_legal_moves():
    for poster in POSTERS.values():
        assert Move.from_iccs(poster.move) in Game(poster.fen).legal_moves()


@pytest.mark.parametrize(
    ("deed", "name"),
    [
        *((each, "Play") for each in ("game", "capture", "check")),
        ("stage", "Map"),
        ("battle", "Start"),
        ("lesson", "Lesson"),
        ("puzzle", "Puzzle"),
        ("daily_puzzle", "Today"),
        ("rush", "Rush"),
        ("drill", "Drill"),
    ],
)
def test_enter_leads_to_where_the_next_goal_is_reached(pilot, deed, name):
    start(pilot, 1)  # which seats a script in place of the bot
    become_a_regular(pilot.app.store.progress)
    given_goals(pilot, **{deed: 2})
    pilot.go(To.TRAIN)
    pilot.key("return")
    assert screen(pilot) == name


def test_the_red_action_and_the_figures_follow_the_player(pilot):
    given_goals(pilot, puzzle=2, lesson=1, check=1)
    pilot.go(To.TRAIN)
    assert red_actions(pilot) == ["Solve 2 puzzles"]
    for count, action in ((1, "Solve 2 puzzles"), (2, "Finish a lesson")):
        pilot.key("return")
        solve_puzzle(pilot)
        rating = pilot.scene.puzzles.rating
        pilot.key("escape")
        assert f"Solve 2 puzzles {count} / 2" in pilot.words() and red_actions(pilot) == [action]
        assert f"{rating} Puzzle rating" in pilot.words()
    pilot.key("escape")
    pilot.run(0.1)
    assert "1 of 3 done today · 1-day streak" in pilot.words()


def test_what_is_due_is_served_without_the_daily_puzzle_and_is_a_retry(pilot, calendar, coach):
    revisits.reschedule(pilot.app.store.progress, puzzles()[0].id, solved=False)
    calendar.turn(1)
    today = given_goals(pilot, retry=1)
    pilot.go(To.TRAIN)
    see(pilot, "Due again Waiting: 1")
    pilot.key("return")
    assert position(pilot) == Game(puzzles()[0].fen).position
    solve_puzzle(pilot)
    pilot.key("return")
    assert today.next_goal is None and "Nothing more is due" in pilot.words()


def test_midnight_brings_new_goals_to_an_open_screen(pilot, calendar):
    given_goals(pilot, rush=7, lesson=1, check=1)
    activity.note(pilot.app.store.progress, Deed.LESSON)
    pilot.go(To.TRAIN)
    assert "Today's goals 1 / 3" in pilot.words()
    calendar.turn(1)
    see(pilot, "Solve 3 puzzles")
    assert "Today's goals 0 / 3" in pilot.words() and "Reach 7" not in pilot.words()
    assert "1 Day streak" in pilot.words()


@pytest.mark.parametrize("code", language.codes())
@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_every_goal_and_a_long_streak_fit(launch, calendar, coach, code, size):
    speak(pilot := launch(size), code)
    pilot.set(larger_text=True)
    year = [calendar.day - timedelta(ago) for ago in range(365, 0, -1)]
    pilot.app.store.progress.section(ACTIVITY_RECORD).become(Activity(year))
    for deed in (deed for group in GROUPS for deed in group):
        given_goals(pilot, **{deed.name: 12})
        for place in (To.TRAIN, To.TODAY, To.MENU):
            pilot.go(place)
            assert pilot.app.canvas.cut_short == [], (deed, place)
        activity.note(pilot.app.store.progress, Deed.PLAY)
        calendar.turn(1)


def a_lesson(pilot):
    pilot.go(ToLesson((lesson := lesson_called("soldier")).id))
    finish_steps(pilot, lesson)


def a_puzzle(pilot):
    pilot.go(To.PUZZLES)
    solve_puzzle(pilot)


def a_rush(pilot):
    pilot.go(To.RUSH)
    pilot.key("return")
    pilot.run(3.1)
    solve_puzzle(pilot)


def a_drill(pilot):
    pilot.go(ToDrill(endgames()[0]))
    for _ in range(endgames()[0].lengths[0]):
        pilot.move(moves_by_merit(pilot)[0])
    pilot.until(lambda: pilot.scene.drill.solved and "You win" in pilot.words())


def a_game(pilot):
    start(pilot, 1, fen=MATE_IN_ONE)
    play(pilot, "b2b9")


def a_guess(pilot):
    guess(pilot, GAME)
    pilot.move("h2e2")


@pytest.mark.parametrize(
    ("do", "deeds"),
    [
        (a_lesson, {"lesson"}),
        (a_puzzle, {"puzzle"}),
        (a_rush, {"puzzle", "rush"}),
        (a_drill, {"drill"}),
        (a_game, {"check", "game"}),
        (a_guess, {"play"}),
    ],
)
def test_any_real_play_counts_once_and_keeps_the_streak(launch, calendar, do, deeds):
    do(launch())
    progress = launch().app.store.progress
    assert activity.read(progress).on(calendar.day).counts == dict.fromkeys(deeds, 1)
    assert Today(progress).streak == 1


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_goal_is_told_once_and_only_after_the_checkmate(launch, reduced_motion):
    pilot = launch()
    pilot.set(reduced_motion=reduced_motion)
    given_goals(pilot, check=1, puzzle=3, lesson=1)
    a_game(pilot)
    while screen(pilot) == "Play":
        assert news_during(pilot, 0.2) == []
    assert news_during(pilot, 20) == ["Goal reached: Give a check in a game"]
    assert news_during(launch(), 5) == []


def test_goals_are_set_by_the_first_deed_and_not_by_opening_the_game(pilot):
    today = Today(pilot.app.store.progress)
    assert news_during(pilot, 3) == [] and today.goals == []
    a_lesson(pilot)
    pilot.until(lambda: pilot.stack.banner.news)
    assert str(pilot.stack.banner.news.words) == "Goal reached: Finish a lesson"


def test_the_banner_takes_no_click_and_goes_by_itself(pilot):
    given_goals(pilot, lesson=1)
    start(pilot, given="h2e2")
    activity.note(pilot.app.store.progress, Deed.LESSON)
    pilot.until(lambda: pilot.stack.banner.news)
    pilot.click(pilot.spot("e9"))
    assert held(pilot) and pilot.stack.banner.news
    pilot.run(SHOWN_SECONDS)
    assert not pilot.stack.banner.news
