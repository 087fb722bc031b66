"""The games that the tour plays."""

from game.rules import Deal, Move


def _moves(text: str) -> tuple[Move, ...]:
    return tuple(map(Move.from_iccs, text.split()))


OPENING = _moves("h2e2 h9g7 h0g2 i9h9 i0h0 c6c5 h0h6 b9c7 h6g6 i6i5 b0c2 c9e7")
FORK_FEN = "2bak1b2/4a4/1r7/p7p/5c3/2N6/P3P3P/4B4/4A4/2BAK3R w"
# Red mates with two cannons on the centre file, after Black's slips.
SHORT_GAME = _moves("h2e2 h7e7 e2e6 e7e3 b2b4 e3f3 b4e4")
# With this deal, Red turns up a chariot and mates on the back rank.
JIEQI_DEAL = Deal.from_text("PPBNRBCPARCPNAPcncpbppaprpbnra")
JIEQI_GAME = _moves("b2b9Ap h7h8p h2h9Rr f9e8b h9i9a a9b9a i9g9n")
