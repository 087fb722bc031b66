from game.profile.settings import PieceSet
from game.records.trees.drawings import drawings_in
from game.rules import Game, Side
from game.scenes.places import ToDiagram
from game.ui.diagram.painting import DiagramStyle, diagram_png
from tests.scenes.helpers import see


def test_the_file_is_the_diagram_that_was_chosen(pilot, tmp_path):
    position, drawings = Game().position, drawings_in("[%cal Gh2e2]")
    pilot.set(last_folder=str(tmp_path), piece_set=PieceSet.PICTURES)
    pilot.go(ToDiagram(position, Side.RED, drawings))
    pilot.press("For print")
    pilot.key("ctrl+f", "return")
    see(pilot, "Save as")
    pilot.finish_disk_work()
    pilot.press("Save")
    style = DiagramStyle(Side.BLACK, for_print=True, piece_set=PieceSet.PICTURES)
    assert (tmp_path / "diagram.png").read_bytes() == diagram_png(position, drawings, style)
