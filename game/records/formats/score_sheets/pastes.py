"""Takes the wrapping off a game in a web page, a link, a chat or Markdown. Nothing is fetched."""

import re
from urllib.parse import unquote

from game.records.formats.score_sheets.tokens import ANY_MOVE, ONLY_PLAY
from game.records.formats.start_position import plain_fen
from game.records.formats.tags import unescape_html
from game.records.notation.moves import fold

# In characters. A longer text is a collection, which the searches here would only slow.
_LONGEST_PAGE, _LONGEST_PASTE = 4_000_000, 250_000

_TAG_ROW = r'[ \t\ufeff]*+\[\w++ ?"'
_PGN = re.compile(rf"^{_TAG_ROW}", re.MULTILINE)
_PGN_FILE = re.compile(rf"\s*+{_TAG_ROW}")

_PAGE = re.compile(r"\s*+<(?:!doctype|!--|\?xml|html|head|body|meta|div|pre|p|table)\b", re.I)
_UNSEEN = re.compile(r"<(script|style|head)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.DOTALL)
_ROW_BREAK = re.compile(r"<(?:br|/?(?:p|div|pre|tr|li|h[1-6]|textarea))\b[^<>]*+>\n?", re.I)
_CELL_END = re.compile(r"</t[dh]>\s*+", re.IGNORECASE)
_ELEMENT = re.compile(r"<[/!?a-z][^<>]*+>", re.IGNORECASE)

# What is in a comment or a tag stays as it is.
_COMMENT = r'(?P<comment>\{(?<!START\{)[^{}]*+\}|\[\w++ ?"(?:[^"\\\n]|\\.)*+"\])'
_FENCE = re.compile(rf"{_COMMENT}|(?:```++|^~~~(?!~))(?:[a-z]*+[ \t]*+$)?", re.I | re.MULTILINE)
_EMPHASIS = re.compile(rf"{_COMMENT}|(?P<sign>\*\*|`|\b__?)(?P<words>[^\n*`_]++)(?P=sign)")

_RANK = "[1-9rnbakcphex]{1,9}+"
_BOARD = re.compile(rf"(?<![a-z0-9])(?:{_RANK}/){{9}}{_RANK}(?![a-z0-9])", re.IGNORECASE)
_BARE_HOST = r"(?<![a-z0-9.-])[a-z0-9.-]++(?<=[a-z]{2})/(?=[#?]|\w{0,20}+/?\?)"  # example.org/#
_ADDRESS = rf"(?:https?://|{_BARE_HOST})[!#-'*-;=?-Z^-z~]++"  # up to a quote, a bracket or 汉字
# Perhaps as Markdown has it: [name](address) or <address>.
_LINK = re.compile(rf"{_COMMENT}|(?:\[(?P<name>[^\[\]\n]*+)\]\()?<?(?P<link>{_ADDRESS})[>)]?")
_GAP = "[ +_,]"  # what a link has for a space
_POOL = rf"{_GAP}(?:[racpnb][0-9])++(?={_GAP}(?:-|[0-9]++){_GAP}[0-9])"  # of Jieqi
_COUNTERS = rf"(?:{_POOL})?(?:{_GAP}(?:-|[0-9]++)){{0,4}}"
# What follows a FEN's board: the turn, and the later fields.
_FIELDS = re.compile(rf"(?:\[-?\])?(?:{_GAP}(?!move)[^\W0-9_]++(?![0-9]){_COUNTERS})?", re.I)
_ANY_POOL = re.compile(r" (?!moves)[a-z][a-z0-9]*+", re.IGNORECASE)  # so that a flaw can be named
_LINKED_TURN = re.compile(r"[?&](?:turn|side|player)=(w|r|b|red|black)\b", re.IGNORECASE)
_POINTS = "(?:[a-i](?:10|[0-9])-?){2}"
# After the word `moves`, or as the value of any parameter.
_LINKED_MOVES = re.compile(
    rf"(?:(?<![a-z])move(?:s|list)?[ +_=:]|[ +=](?={_POINTS}))([^&#]*)", re.I
)
_CHAT_TIME = r"\[[0-9][^\]\n|]{3,30}\]"  # such as [10:32] or [31/12/26, 10:32 PM]
_WORDS_THEN_BOARD = re.compile(
    rf"{_COMMENT}|^(?P<words>(?:{_CHAT_TIME})?[^\n|\t\[{{;%/]{{1,200}}?)[ :：\"']++"
    rf"(?={_BOARD.pattern})",
    re.IGNORECASE | re.MULTILINE,
)
_ONLY_A_LABEL = re.compile(r"\W*(?:(?:position )?fen|position|局面|初始局面)?\W*", re.IGNORECASE)
# Such as h2e2h9g7, where moves are expected: elsewhere it may be a checksum.
_JOINED_MOVES = re.compile(
    rf"{_COMMENT}|(?:^|(?<=moves )|(?<=^1\. )|(?<=\|))(?:{_POINTS}){{2,}}+\b", re.I | re.M
)


def unwrapped(text: str) -> str:
    """The text as the splitter should see it. A game file comes back unchanged."""
    if len(text) <= _LONGEST_PAGE and _PAGE.match(text):
        text = _words_of_page(text)
    if len(text) > _LONGEST_PASTE or _PGN_FILE.match(text):
        return text
    text = _without_fences(text)
    if _PGN.search(text):  # its tags give the position, so a link is only a note
        return text
    text = _LINK.sub(_position_in_link, text)
    text = _EMPHASIS.sub(lambda found: found["words"] or found[0], text)
    text = _WORDS_THEN_BOARD.sub(_as_title, text)
    return _JOINED_MOVES.sub(_parted, text)


def fen_in(text: str) -> str:
    """The board and the turn of the first position in a link or among words; or else the text."""
    plain = unwrapped(text)
    board = _BOARD.search(plain)
    fields = board and _FIELDS.match(plain, board.end())
    if not (board and fields):
        return text
    if "x" in board[0].lower() and (pool := _ANY_POOL.match(plain, fields.end())):
        return plain_fen(plain[board.start() : pool.end()])
    return plain_fen(board[0] + fields[0])


def _words_of_page(page: str) -> str:
    rows = _ROW_BREAK.sub("\n", _CELL_END.sub(" ", _UNSEEN.sub("", page)))
    return unescape_html(_ELEMENT.sub("", rows))


def _without_fences(text: str) -> str:
    """If the game is between code fences, moves that the talk around them quotes are no play."""
    fences = [found for found in _FENCE.finditer(text) if not found["comment"]]
    starts, ends = [0, *(f.end() for f in fences)], [*(f.start() for f in fences), None]
    pieces = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    if any(ANY_MOVE.search(fold(inside)) or _BOARD.search(inside) for inside in pieces[1::2]):
        pieces[::2] = ["\n".join(map(_as_talk, piece.split("\n"))) for piece in pieces[::2]]
    pieces[1::2] = [f"\n---\n{inside}\n" for inside in pieces[1::2]]  # another game may begin
    return "".join(pieces)


def _as_talk(row: str) -> str:
    plain = fold(row)
    quotes_moves = ANY_MOVE.search(plain) and not ONLY_PLAY.fullmatch(plain)
    return f"% {row}" if quotes_moves and not _BOARD.search(row) else row


def _position_in_link(found: re.Match[str]) -> str:
    """The FEN and the moves that a link carries. Any other link stays as it is."""
    link = unquote(unquote(found["link"] or "")).rstrip(".,!?")  # a forwarded one is quoted twice
    if not (board := _BOARD.search(link)) or not (fields := _FIELDS.match(link, board.end())):
        return found[0]
    turn, moves = _LINKED_TURN.search(link), _LINKED_MOVES.search(link)
    fen = board[0] + (re.sub(_GAP, " ", fields[0]) or (f" {turn[1]}" if turn else ""))
    # After a number, whatever cannot be read as a move is refused, and not taken for a note.
    played = f"\n1. {re.sub(_GAP, ' ', moves[1])}\n" if moves and moves[1] else ""
    return f"{found['name'] or ''} {fen}{played}"


def _as_title(found: re.Match[str]) -> str:
    """Words ahead of a FEN on its row become its title, as in a list of problems."""
    words = found["words"]
    if not words or _ONLY_A_LABEL.fullmatch(words) or ANY_MOVE.search(fold(words)):
        return found[0]
    return f"{words}|"


def _parted(found: re.Match[str]) -> str:
    return found["comment"] or " ".join(re.findall(_POINTS, found[0], re.IGNORECASE))
