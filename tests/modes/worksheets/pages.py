"""Small books for worksheets, and a page read back as a browser would read it."""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

from game.modes.worksheets.page.sheets import worksheet_html
from game.modes.worksheets.problems import from_record
from game.profile.settings import PieceSet
from game.records import Notation, list_games
from tests.modes.samples import ladder


def ladder_book(count):
    """A list of that many mates in one, called Ladder 1 and so on."""
    return "".join(f"Ladder {n + 1}|{ladder(n % 27)['fen']}|b2b9\n" for n in range(count)).encode()


def problems_in(book):
    return [from_record(entry.read(), entry.number) for entry in list_games(book)]


def page_of(problems, title="Club night", piece_set=PieceSet.TRADITIONAL, notation=Notation.WXF):
    return parse(worksheet_html(title, problems, piece_set, notation).encode())


def parse(data):
    reader = _Reader()
    reader.feed(data.decode())
    assert len(reader.open) == 1
    return reader.open[0][0]


def words(element):
    return " ".join("".join(element.itertext()).split())


def texts(element, path):
    return [words(each) for each in element.iterfind(path)]


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("document")]

    def handle_starttag(self, tag, attributes):
        element = SubElement(self.open[-1], tag, dict(attributes))
        if tag not in ("meta", "hr"):
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, text):
        if len(parent := self.open[-1]):
            parent[-1].tail = (parent[-1].tail or "") + text
        else:
            parent.text = (parent.text or "") + text
