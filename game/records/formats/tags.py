"""PGN's tags and results, what other formats call them, and how text is escaped in them."""

import html
import re

from game.records.notation.moves import fold

NOTATION_NAMES = ("", "iccs", "wxf", "chinese", "vietnamese", "san", "algebraic", "uci", "ucci")

_STANDARD_TAGS = (
    "Game Title Event Site Date Round Red RedTeam RedElo Black BlackTeam BlackElo Result "
    "Opening Variation ECCO Annotator TimeControl Variant SetUp FEN Format"
)
_PGN_NAMES = {name.lower(): name for name in _STANDARD_TAGS.split()}
_PGN_NAMES |= {"white": "Red", "whiteteam": "RedTeam", "whiteelo": "RedElo"}

_LABELS = {
    "Title": "标题 標題 对局名称 對局名稱 棋局标题",
    "Event": "赛事 賽事 比赛 比賽 比赛名称 比賽名稱 赛事名称 giải",
    "Site": "place 地点 地點 比赛地点 比賽地點",
    "Date": "日期 时间 時間 比赛日期 比賽日期 比赛时间 比賽時間 ngày",
    "Round": "轮次 輪次",
    "Red": "红方 紅方 红方名称 红方姓名 đỏ",
    "Black": "黑方 黑方名称 黑方姓名 đen",
    "RedElo": "redrating",
    "BlackElo": "blackrating",
    "Result": "结果 結果 比赛结果 比賽結果 对局结果 對局結果 棋局结果 kếtquả",
    "Opening": "open 开局 開局 布局 佈局",
    "Annotator": "remark 评注 評註 讲评 講評",
    "Author": "author 作者",
    "TimeControl": "timerule",
}
_BY_LABEL = _PGN_NAMES | {word: name for name, words in _LABELS.items() for word in words.split()}

_RESULTS = {
    "1-0": r"1 ?[-:] ?0|[红紅]方?先?[胜勝]|黑方?先?(?:[负負]|认输|認輸)"
    r"|(?:red|white) (?:wins|won)|black resign(?:s|ed)|(?:đỏ|tiên) thắng|(?:đen|hậu) thua",
    "0-1": r"0 ?[-:] ?1|黑方?先?[胜勝]|[红紅]方?先?(?:[负負]|认输|認輸)"
    r"|black (?:wins|won)|(?:red|white) resign(?:s|ed)|(?:đen|hậu) thắng|(?:đỏ|tiên) thua",
    "1/2-1/2": r"(?:1/2|½|0\.5) ?[-:] ?(?:1/2|½|0\.5)|和棋|和局|[红紅黑]先和|和(?!\w)"
    r"|draw|(?:hòa|hoà)(?: cờ)?(?=[^\w\n]*+(?:\n|\Z))",  # Hòa is also a name
}
RESULT = "|".join(_RESULTS.values())
SCORES = tuple(_RESULTS)
_UNKNOWN = ("", "?", "*")  # a tag's ways to say nothing
_MOST_REPEATS = 100

# PGN has a place for a comment ahead of a move only at the start of a variation.
PREFACE = "[%preface] "

_REFERENCE = re.compile(r"&#([0-9]{1,7});")


def pgn_name(name: str) -> str:
    """The usual spelling of a PGN tag; one that is not known keeps its own."""
    return _PGN_NAMES.get(name.lower(), name)


def tag_for_label(label: str) -> str | None:
    """The tag for a label in a file that is not PGN, such as 红方."""
    return _BY_LABEL.get("".join(label.split()).lower())


def add_tag(tags: dict[str, str], name: str, value: str) -> None:
    """Add a tag. A second value for one name is kept under a numbered name, such as Annotator2."""
    free, number = name, 1
    while free in tags and tags[free] not in (*_UNKNOWN, value) and number < _MOST_REPEATS:
        if value in _UNKNOWN:
            return
        number += 1
        free = f"{name}{number}"
    tags[free] = value


def take_notation(tags: dict[str, str]) -> str:
    """Remove and give a Format tag that names a notation: it describes the file, not the game."""
    return tags.pop("Format") if tags.get("Format", "?").lower() in NOTATION_NAMES else ""


def has_result(tags: dict[str, str]) -> bool:
    return tags.get("Result", "") not in _UNKNOWN


def add_result(tags: dict[str, str], score: str | None) -> None:
    """Keep the score that closes the moves, as a second result if the tags give another."""
    if score in SCORES and score != score_of(fold(tags.get("Result", ""))):
        add_tag(tags, "Result", score)


def score_of(text: str) -> str | None:
    """The score, such as `1-0`, of a result in words or figures. None if `text` is no result."""
    for score, pattern in _RESULTS.items() if text else ():
        if re.fullmatch(pattern, text, re.IGNORECASE):
            return score
    return None


def escape(text: str, unsafe: str) -> str:
    """Write what matches `unsafe` as character references, for PGN has no escapes of its own."""
    return re.sub(f"{unsafe}|&(?=#)", lambda found: f"&#{ord(found[0])};", text)


def unquote(value: str) -> str:
    """A tag's value without the backslashes that PGN puts before a quote or a backslash."""
    return re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value


def unescape(text: str) -> str:
    """Turn character references such as `&#7877;` back into characters."""
    return _REFERENCE.sub(_character, text) if "&#" in text else text


def unescape_html(text: str) -> str:
    """Turn HTML's references, such as `&amp;`, back into characters."""
    # html.unescape raises on a reference with thousands of digits.
    return html.unescape(re.sub(r"&#[0-9]{9,};?", "\ufffd", text))


def _character(reference: re.Match[str]) -> str:
    code = int(reference[1])
    return "\ufffd" if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF else chr(code)
