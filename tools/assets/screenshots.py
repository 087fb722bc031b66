"""Save pictures of the screens. With no options, it remakes those that the README shows."""

import argparse
import tempfile
from pathlib import Path

from game.profile.settings import BoardStyle, PieceSet
from tools import tour
from tools.pilot import Pilot, go_headless

_README = ("menu", "campaign", "review", "study")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="save every screen there")
    parser.add_argument("--only", nargs="+", choices=tour.PARTS, default=tour.PARTS)
    parser.add_argument("--size", default="1280x800")
    parser.add_argument("--language", default="en")
    parser.add_argument("--theme", type=BoardStyle, choices=BoardStyle, default="boxwood")
    parser.add_argument("--pieces", type=PieceSet, choices=PieceSet, default="traditional")
    parser.add_argument("--larger-text", action="store_true")
    args = parser.parse_args()
    width, height = map(int, args.size.split("x"))
    folder = args.all or Path(__file__).parents[2] / "docs" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    go_headless()
    with tempfile.TemporaryDirectory() as data:
        pilot = Pilot(Path(data), (width, height))
        pilot.set(
            language=args.language,
            theme=args.theme,
            piece_set=args.pieces,
            larger_text=args.larger_text,
        )
        for name in tour.visit(pilot, args.only):
            if args.all or name in _README:
                pilot.screenshot(folder / f"{name}.png")
            for text in pilot.app.canvas.cut_short:
                print(f"{name}: cut short: {text}")
        pilot.close()


if __name__ == "__main__":
    main()
