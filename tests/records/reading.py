"""Short ways to read a text, and to build files without the game's own writers."""

from game.records import RecordError, read_games
from game.rules.pieces import PIECES
from game.rules.points import file_of, rank_of


def read_all(content):
    return list(read_games(content.encode() if isinstance(content, str) else content))


def read_one(content):
    (record,) = read_all(content)
    if isinstance(record, RecordError):
        raise record
    return record


def line_of(record):
    return " ".join(move.iccs() for move in record.game.moves)


def lines_of(content):
    """Each game as its ICCS moves, or as its error message."""
    return [str(r) if isinstance(r, RecordError) else line_of(r) for r in read_all(content)]


def listed_points(position):
    """The points of the 32 pieces in the order of DhtmlXQ and XQF; None for a missing piece."""
    left = list(position.pieces())
    for letter in "RNBAKABNRCCPPPPPrnbakabnrccppppp":
        found = next((pair for pair in left if pair[1] == PIECES[letter]), None)
        if found:
            left.remove(found)
        yield found and found[0]


def dhtmlxq(game, **fields):
    def square(point):
        return "99" if point is None else f"{file_of(point)}{9 - rank_of(point)}"

    fields = {
        "binit": "".join(map(square, listed_points(game.positions[0]))),
        "movelist": "".join(square(point) for move in game.moves for point in move),
    } | fields
    rows = [f"[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]" for name, value in fields.items()]
    return "\n".join(["[DhtmlXQ]", *rows, "[/DhtmlXQ]\n"])


def xqf(game, version, comments=(), alternative_at=None, side_byte=0, red="", encoding="gbk"):
    def square(point):
        return 255 if point is None else 10 * file_of(point) + rank_of(point)

    mask, ors, seeds = 0xB7, [0x11, 0x42, 0x08, 0x90], [0x5A, 0xC3, 0x27, 0x9E]
    piece_key = from_key = to_key = comment_key = 0
    stream = [0] * 32
    if version > 10:
        piece_key = (54 * seeds[1] ** 2 + 221) * seeds[1] % 256
        from_key = (54 * seeds[2] ** 2 + 221) * piece_key % 256
        to_key = (54 * seeds[3] ** 2 + 221) * from_key % 256
        comment_key = (256 * seeds[0] + seeds[1]) % 32000 + 767
        source = b"[(C) Copyright Mr. Dong Shiwei.]"
        stream = [c & (seeds[i % 4] & mask | ors[i % 4]) for i, c in enumerate(source)]

    head = bytearray(1024)
    head[:4], head[8:16], head[50:52] = [*b"XQ", version, mask], ors + seeds, [side_byte, 2]
    points = list(listed_points(game.positions[0]))
    for i in range(32):
        point = points[(i + piece_key + 1) % 32 if version > 11 else i]
        head[16 + i] = (square(point) + piece_key) % 256
    name = red.encode(encoding)[:15]
    head[304 : 305 + len(name)] = [len(name), *name]

    body = []
    for ply, (origin, target) in enumerate([(0, 0), *game.moves]):
        comment = dict(comments).get(ply, "").encode(encoding)
        goes_on, branches = ply < len(game.moves), ply == alternative_at
        if version > 10:
            flags = 0x80 * goes_on | 0x40 * branches | 0x20 * bool(comment)
        else:
            flags = 0xF0 * goes_on | 0x0F * branches
        body += [square(origin) + 24 + from_key, square(target) + 32 + to_key, flags, 0]
        if comment or version <= 10:
            body += (len(comment) + comment_key).to_bytes(4, "little") + comment
    return bytes(head) + bytes((byte + stream[i % 32]) % 256 for i, byte in enumerate(body))
