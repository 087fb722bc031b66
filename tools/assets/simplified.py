"""Write the table of simplified characters: `python -m tools.assets.simplified VARIANTS`.

VARIANTS is Unihan_Variants.txt.bz2 of the Unicode Character Database; Debian's unicode-data
package puts it in /usr/share/unicode.
"""

import argparse
import bz2
import textwrap
from pathlib import Path

from game.profile.shelf.name_search import SIMPLIFIED_TABLE

_HEAD = """\
# Each traditional character, then its simplified form. Made by tools/assets/simplified.py from the
# Unihan database, © Unicode, Inc., under the Unicode licence: https://www.unicode.org/license.txt
"""


def _character(code: str) -> str:
    return chr(int(code.partition("<")[0].removeprefix("U+"), 16))


def _fits(character: str, *encodings: str) -> bool:
    return any(character.encode(encoding, "ignore") for encoding in encodings)


def simplified_forms(database: str) -> dict[str, str]:
    """For the characters that game files can hold. A variant, such as 峯 for 峰, counts too."""
    rows = [row.split("\t") for row in database.splitlines() if row.startswith("U+")]
    forms: dict[str, str] = {}
    for wanted in ("kSimplifiedVariant", "kZVariant", "kSemanticVariant"):
        for code, kind, others in rows:
            old = _character(code)
            if kind != wanted or old in forms or not _fits(old, "gbk", "big5hkscs"):
                continue
            choices = [forms.get(new, new) for new in map(_character, others.split()) if new != old]
            usual = [new for new in choices if _fits(new, "gb2312")]
            if kind == "kSimplifiedVariant":
                usual += [new for new in choices if _fits(new, "gbk")]
            elif _fits(old, "gb2312"):
                continue
            if usual:
                forms[old] = usual[0]
    return {old: forms.get(new, new) for old, new in forms.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", type=Path)
    forms = simplified_forms(bz2.decompress(parser.parse_args().variants.read_bytes()).decode())
    pairs = " ".join(old + new for old, new in sorted(forms.items()))
    SIMPLIFIED_TABLE.write_text(f"{_HEAD}{textwrap.fill(pairs, 60)}\n", "utf-8", newline="\n")
    print(f"{len(forms)} characters")


if __name__ == "__main__":
    main()
