"""What the game relies on in the files under sprites/ and sounds/."""

import struct
import wave
from itertools import product
from pathlib import Path

import pygame
import pytest

from game.coach.ideas.mate_names import Mate
from game.profile.settings import Finish, PieceSet
from game.rules import Kind, Piece, Side
from game.ui.core.audio import Sound
from game.ui.draw.sprites import back_file, emblem_file, piece_file, seal_file

ROOT = Path(__file__).parents[2]


def sprite(name):
    return pygame.image.load(ROOT / "sprites" / name)


def piece(piece_set, side, kind, finish=Finish.IVORY):
    return sprite(piece_file(Piece(side, kind), piece_set, finish))


@pytest.mark.parametrize(("piece_set", "finish"), list(product(PieceSet, Finish)))
def test_a_set_has_fourteen_different_pieces_with_no_dark_fringe(piece_set, finish):
    images = [piece(piece_set, side, kind, finish) for side, kind in product(Side, Kind)]
    assert len({pygame.image.tobytes(image, "RGBA") for image in images}) == 14
    for image in images:
        outside = image.get_at((4, 122))
        assert image.get_size() == (256, 256) and outside.a == 0 and max(outside[:3]) > 60


@pytest.mark.parametrize(("piece_set", "finish"), list(product(PieceSet, Finish)))
def test_the_sides_differ_in_greyscale_on_a_small_board(piece_set, finish):
    def darkest_of_rim(side):
        small = pygame.transform.smoothscale(piece(piece_set, side, Kind.CHARIOT, finish), (44, 44))
        return min(small.get_at((22, y)).grayscale().r for y in range(2, 7))

    assert darkest_of_rim(Side.RED) - darkest_of_rim(Side.BLACK) > 60


@pytest.mark.parametrize("finish", Finish)
def test_the_backs_differ_in_greyscale_on_a_small_board(finish):
    def rim(side):
        small = pygame.transform.smoothscale(sprite(back_file(side, finish)), (44, 44))
        return sum(small.get_at((22, y)).grayscale().r for y in range(1, 4)) / 3

    assert rim(Side.RED) - rim(Side.BLACK) > 60


@pytest.mark.parametrize(("piece_set", "side"), list(product(PieceSet, Side)))
def test_each_way_of_moving_face_down_has_its_own_emblem(piece_set, side):
    pieces = (Piece(side, kind) for kind in Kind if kind is not Kind.GENERAL)
    images = (sprite(emblem_file(each, piece_set)) for each in pieces)
    assert len({pygame.image.tobytes(image, "RGBA") for image in images}) == 6


def test_every_mate_has_a_seal_of_its_own_in_both_scripts():
    for piece_set in (PieceSet.TRADITIONAL, PieceSet.SIMPLIFIED):
        names = [seal_file(mate, piece_set) for mate in (None, *Mate)]
        assert all(piece_set in name for name in names)
        assert len({(ROOT / "sprites" / name).read_bytes() for name in names}) == len(Mate) + 1


@pytest.mark.parametrize("name", Sound)
def test_a_sound_is_short_and_audible_and_neither_clips_nor_clicks(name):
    with wave.open(str(ROOT / "sounds" / f"{name}.wav")) as file:
        count = file.getnframes()
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        assert count <= 4 * file.getframerate()
        samples = struct.unpack(f"<{count}h", file.readframes(count))
    assert 3000 < max(map(abs, samples)) < 30000
    assert samples[0] == 0 and max(map(abs, samples[-20:])) < 30
