"""Listing the fonts, with a script in the place of `fc-list`."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import pygame
import pytest

from game.ui.draw.text import installed
from game.ui.draw.text.installed import FamilyFiles, installed_fonts
from tests.engine.stand_ins import script

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fontconfig")

CHINESE = "Noto Sans CJK SC\t0\t100\t80\t/fonts/cjk.ttc"


@pytest.fixture
def listed_by(tmp_path, monkeypatch):
    def list_fonts(*lines, first=":"):
        script(tmp_path / "fc-list", f"{first}\nprintf '%s\\n' {shlex.join(lines)}")
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
        return installed_fonts.__wrapped__()

    return list_fonts


def test_the_fonts_are_found_when_listing_them_takes_over_a_second(listed_by):
    assert list(listed_by(CHINESE, first="sleep 1.2")) == ["notosanscjksc"]


def test_a_listing_that_never_ends_gives_no_fonts(listed_by, monkeypatch):
    monkeypatch.setattr(installed, "_FC_LIST_SECONDS", 0.1)
    assert listed_by(CHINESE, first="exec sleep 60") == {}


@pytest.mark.parametrize("order", [1, -1])
def test_a_family_gives_its_upright_faces_of_normal_width(listed_by, order):
    lines = [
        "DejaVu Sans\t0\t87\t80\t/fonts/condensed.ttf",
        "DejaVu Sans\t110\t100\t200\t/fonts/bold-oblique.ttf",
        "DejaVu Sans\t0\t100\t80\t/home/张三/字体: 1/regular.ttf",
        "DejaVu Sans\t0\t100\t200\t/fonts/bold.TTF",
        "DejaVu Sans\t0\t100\t40\t/fonts/light.ttf",
        "DejaVu Sans\t0\t100\t80\t/fonts/regular.woff2",
        "DejaVu Sans\t0\t[50 100]\t[0 210]\t/fonts/variable.ttf",
    ]
    files = FamilyFiles(Path("/home/张三/字体: 1/regular.ttf"), Path("/fonts/bold.TTF"))
    assert listed_by(*lines[::order]) == {"dejavusans": files}


@pytest.mark.skipif(not shutil.which("fc-list"), reason="needs fc-list")
def test_the_real_program_is_understood(tmp_path, monkeypatch):
    folder = tmp_path / "字体"
    folder.mkdir()
    font = Path(shutil.copy(Path(pygame.__file__).with_name("freesansbold.ttf"), folder))
    settings = f"<fontconfig><dir>{folder}</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    (tmp_path / "fonts.conf").write_text(settings, "utf-8")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    assert installed_fonts.__wrapped__() == {"freesans": FamilyFiles(font, font)}
