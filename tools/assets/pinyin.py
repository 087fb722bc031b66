"""Write the table of pinyin: `python -m tools.assets.pinyin READINGS`.

READINGS is Unihan_Readings.txt.bz2 of the Unicode Character Database; Debian's unicode-data
package puts it in /usr/share/unicode.
"""

import argparse
import bz2
from collections import defaultdict
from pathlib import Path

from game.profile.shelf.name_search import PINYIN_TABLE, search_key

_HEAD = """\
# Each syllable, then the characters that are read so. Made by tools/assets/pinyin.py from the
# Unihan database, © Unicode, Inc., under the Unicode licence: https://www.unicode.org/license.txt
"""
# The table is for names, in which these are not read as they usually are.
_SURNAMES = {
    "卜": "bu",
    "单": "shan",
    "曾": "zeng",
    "仇": "qiu",
    "解": "xie",
    "区": "ou",
    "查": "zha",
}


def readings(database: str) -> dict[str, str]:
    """Without tones, for the simplified form of each character that is in common use."""
    found = {}
    for row in database.splitlines():
        if row.startswith("U+") and "\tkMandarin\t" in row:
            code, _, syllables = row.split("\t")
            character = chr(int(code[2:], 16))
            is_common = any(character.encode(codec, "ignore") for codec in ("gb2312", "big5"))
            if is_common and search_key(character) == character:
                found[character] = search_key(syllables.split()[0])
    return found | _SURNAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readings", type=Path)
    found = readings(bz2.decompress(parser.parse_args().readings.read_bytes()).decode())
    by_syllable: defaultdict[str, str] = defaultdict(str)
    for character, syllable in sorted(found.items()):
        by_syllable[syllable] += character
    rows = "".join(f"{syllable} {by_syllable[syllable]}\n" for syllable in sorted(by_syllable))
    PINYIN_TABLE.write_text(_HEAD + rows, "utf-8", newline="\n")
    print(f"{len(found)} characters")


if __name__ == "__main__":
    main()
