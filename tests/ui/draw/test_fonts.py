"""The weight of what is drawn, with fonts made here whose one character is a single stroke."""

import pygame
import pytest

from game.ui.draw import theme
from game.ui.draw.text.fonts import Fonts
from game.ui.draw.text.installed import FamilyFiles
from game.ui.draw.text.typesetter import Typesetter

pytest.importorskip("fontTools")

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

# The stroke of 一 in Noto Sans SC, in hundredths of the size.
THIN, LIGHT, REGULAR, BOLD, BLACK = 3, 5, 8, 13, 16


def font(family, style, stroke):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 300))
    for corner in [(100, 300 + 10 * stroke), (900, 300 + 10 * stroke), (900, 300)]:
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "one"])
    builder.setupCharacterMap({ord("一"): "one"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "one": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "one": (1000, 100)})
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": family, "styleName": style})
    builder.setupOS2()
    builder.setupPost()
    return builder


def variable_font(family):
    builder = font(family, "Thin", THIN)
    weights = {"Thin": 100, "Light": 300, "Regular": 400, "Bold": 700, "Black": 900}
    named = [{"stylename": style, "location": {"wght": n}} for style, n in weights.items()]
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], named)
    rise = (0, 10 * (BLACK - THIN))
    growth = TupleVariation({"wght": (0, 1, 1)}, [(0, 0), rise, rise, *[(0, 0)] * 5])
    builder.setupGvar({"one": [growth]})
    return builder


@pytest.fixture
def strokes(tmp_path):
    """Installs files, of which only the first is listed. Gives the regular and bold strokes."""

    def strokes(files, traditional=False):
        for name, faces in files.items():
            collection = TTCollection()
            collection.fonts = [face.font for face in faces]
            (collection if name.endswith(".ttc") else faces[0]).save(tmp_path / name)
        known = tmp_path / next(iter(files))
        typesetter = Typesetter(Fonts(traditional, {"notosanssc": FamilyFiles(known, known)}))
        images = [typesetter.render("一", 100, bold, theme.TEXT) for bold in (False, True)]
        return [sum(i.get_at((i.width // 2, y)).a for y in range(i.height)) / 255 for i in images]

    return strokes


@pytest.mark.parametrize("family", ["Noto Sans SC", "Noto Sans SC Thin"])
def test_a_variable_font_is_drawn_regular_and_bold_not_at_its_default(strokes, family):
    found = strokes({"NotoSansSC-VF.ttf": [variable_font(family)]})
    assert found == pytest.approx([REGULAR, BOLD], abs=0.6)


@pytest.mark.parametrize(
    ("family", "style", "stroke"),
    [("YaHei", "Light", LIGHT), ("YaHei Light", "Regular", LIGHT), ("YaHei", "Black", BLACK)],
)
def test_another_weight_filed_under_the_plain_name_gives_way_to_its_siblings(
    strokes, family, style, stroke
):
    files = {
        "msyhl.ttc": [font(family, style, stroke)],
        "msyh-a-stranger.ttf": [font("Other", "Regular", 1)],
        "msyh-italic.ttf": [font("YaHei", "Italic", 1)],
        "msyh.ttc": [font("YaHei", "Regular", REGULAR)],
        "msyhbd.ttc": [font("YaHei", "Bold", BOLD)],
    }
    assert strokes(files) == pytest.approx([REGULAR, BOLD], abs=0.6)


@pytest.mark.parametrize(("traditional", "extra"), [(False, 0), (True, 10)])
def test_a_collection_gives_the_face_of_the_region_and_the_weight(strokes, traditional, extra):
    styles = {"Light": LIGHT, "Regular": REGULAR, "Semibold": BOLD}
    faces = [
        font(f"PingFang {region}", style, stroke + more)
        for style, stroke in styles.items()
        for region, more in [("HK", 20), ("TC", 10), ("SC", 0)]
    ]
    found = strokes({"PingFang.ttc": faces}, traditional)
    assert found == pytest.approx([REGULAR + extra, BOLD + extra], abs=0.6)


@pytest.mark.parametrize(("style", "stroke"), [("Thin", THIN), ("Regular", REGULAR)])
def test_a_face_with_no_heavier_sibling_is_thickened(strokes, style, stroke):
    regular, bold = strokes({"Noto-Only.ttf": [font("Noto Sans SC", style, stroke)]})
    assert regular == pytest.approx(REGULAR, abs=0.6) and regular + 2 < bold <= BOLD


def test_no_face_is_opened_that_is_not_there(strokes, tmp_path, monkeypatch):
    """On Windows that can be a crash and not an exception."""

    def open_or_crash(*arguments, **options):
        try:
            return pygame.freetype.Font(*arguments, **options)
        except OSError:
            pytest.fail(f"could not open {arguments} {options}")

    monkeypatch.setattr("game.ui.draw.text.faces.Font", open_or_crash)
    (tmp_path / "msyh-empty.ttf").write_bytes(b"")
    (tmp_path / "msyh-zeros.ttf").write_bytes(b"\0\1" + bytes(500))
    (tmp_path / "msyh-cut.ttc").write_bytes(b"ttcf\0\1\0\0\0\0\0\2")
    faces = [font(family, "Regular", REGULAR) for family in ("YaHei", "YaHei UI")]
    found = strokes({"msyh.ttc": faces, "msyh-vf.ttf": [variable_font("YaHei")]})
    assert found == pytest.approx([REGULAR, BOLD], abs=0.6)
