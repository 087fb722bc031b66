from game.scenes.training.lesson import LessonScreen
from game.training.lessons import chapters
from game.training.puzzles import START_RATING
from game.ui.board.marks import Shape
from game.ui.draw import theme
from tests.scenes.helpers import showing, start, words

LESSONS = [lesson for chapter in chapters() for lesson in chapter.lessons]


def solve(pilot):
    run = pilot.scene.run
    while not run.solved:
        pilot.move(run.hint())
    pilot.run(1)


def miss(pilot):
    run = pilot.scene.run
    right = {line[0] for line in (run.puzzle.moves, *run.puzzle.alternatives)}
    pilot.move(next(move for move in run.game.legal_moves() if move not in right))
    pilot.run(1)


def test_the_first_start_shows_both_sets_offers_lessons_and_takes_no_for_an_answer(launch):
    pilot = launch()
    pilot.go.welcome()
    assert pilot.button("Traditional").pieces == pilot.button("Pictures").pieces
    pilot.press("Pictures")
    pilot.press("No, thanks")
    pilot = launch()
    pilot.go.welcome()
    assert (showing(pilot), pilot.app.canvas.piece_set) == ("Menu", "pictures")


def test_every_lesson_can_be_finished_by_mouse_and_is_remembered(launch):
    pilot = launch()
    pilot.app.change_settings(reduced_motion=True)
    pilot.press("Learn")
    pilot.press("Next lesson")
    while showing(pilot) == "LessonScreen":
        while move := pilot.scene.run.hint():
            pilot.move(move)
        pilot.key("return")
    pilot = launch()
    pilot.press("Learn")
    assert f"{len(LESSONS)} of {len(LESSONS)}" in words(pilot)


def test_a_wrong_move_in_a_lesson_is_answered_and_taken_back(pilot):
    lesson = next(each for each in LESSONS if each.steps[0].goal == "win")
    pilot.app.push(scene := LessonScreen(pilot.go, [lesson]))
    pilot.frame()
    before = words(pilot)
    pilot.move(next(m for m in scene.run.legal_moves() if not scene.run._judge(m).accepted))
    assert scene.board.position != scene.run.position
    pilot.run(3)
    assert scene.board.position == scene.run.position and words(pilot) != before
    assert [mark for mark in scene.board.marks if mark.to and mark.colour == theme.DANGER]


def test_the_reference_is_one_key_away_during_play(pilot):
    scene = start(pilot)
    pilot.key("f1")
    pilot.press("History")
    assert "chaturanga" in words(pilot)
    pilot.key("?", "f1", "f1")
    assert pilot.scene is scene


def test_only_the_first_try_at_a_puzzle_is_rated(pilot):
    pilot.press("Puzzles")
    solve(pilot)
    raised = pilot.scene.rating
    pilot.press("Next")
    miss(pilot)
    lowered = pilot.scene.rating
    solve(pilot)
    assert START_RATING < raised > lowered == pilot.app.store.progress.value.puzzle_rating


def test_the_solution_is_played_out(pilot):
    pilot.press("Puzzles")
    game = pilot.scene.run.game.copy()
    for move in pilot.scene.run.solution():
        game.play(move)
    pilot.press("Solution")
    pilot.run(6)
    assert pilot.scene.board.position == game.position


def test_a_rush_ends_on_lives_or_time_and_keeps_the_best_score(pilot):
    pilot.go.rush()
    pilot.frame()
    for attempt in (solve, miss, solve, miss, miss):
        attempt(pilot)
    assert "A new best" in words(pilot) and not pilot.scene.board.movable
    pilot.press("Try again")
    pilot.run(181)
    assert "Time is up" in words(pilot) and "Your best: 2" in words(pilot)


def test_learn_stays_at_the_chapter_that_was_open(pilot):
    chapter = chapters()[4]
    pilot.press("Learn")
    pilot.press(chapter.title.template)
    pilot.press(chapter.lessons[1].title.template)
    pilot.key("escape")
    assert pilot.button(chapter.title.template).chosen
    pilot.key("escape")
    pilot.press("Learn")
    assert pilot.button(chapter.title.template).chosen


def test_a_star_does_not_hide_the_piece_to_be_taken(pilot):
    lesson = next(each for each in LESSONS if "take the black soldier" in str(each.steps[0].text))
    pilot.app.push(scene := LessonScreen(pilot.go, [lesson]))
    pilot.run(1)

    def face():
        x, y = (pilot.app.canvas.px(length) for length in pilot.spot("c5"))
        surface = pilot.app.window.surface
        return [surface.get_at((x + dx, y + dy)) for dx in range(-7, 8) for dy in range(-7, 8)]

    with_star = face()
    assert Shape.SMALL_STAR in {mark.shape for mark in scene.board.marks}
    scene.run.stars.clear()
    pilot.app.draw()
    assert face() == with_star
