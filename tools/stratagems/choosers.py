"""How a stand-in makes a run's choices between battles: at random, or well."""

from collections import Counter
from random import Random

from game.modes.stratagems.cards import Card
from game.modes.stratagems.run.draws import Camp
from game.modes.stratagems.run.roster import BATTLES
from game.modes.stratagems.run.run import Run

# A model-written estimate of what each adds to an army, in soldiers, after `cards` was measured.
_WORTH = {"P": 0.5, "A": 1, "B": 0.7, "N": 4, "C": 4, "R": 9}
_CARD_WORTH = {
    "retreat": 5, "secret-march": 3, "cross-the-sea": 2.5, "guest-to-host": 7, "hidden-knife": 3.5,
    "watch-the-fire": 2, "feint-east": 7, "strike-near": 2.5, "borrowed-knife": 3,
    "feign-madness": 5, "shut-the-door": 3, "from-nothing": 4.5, "false-blossom": 3.5,
    "pull-the-firewood": 2, "brick-for-jade": 3.5, "empty-fort": 7, "muddy-water": 4,
    "borrow-a-road": 5, "scold-the-locust": 2.5, "swap-the-beams": 3.5, "raise-the-dead": 3,
    "turncoat": 2, "remove-the-ladder": 6, "besiege-wei": 9, "lure-the-tiger": 2,
    "startle-the-snake": 2, "cicada-shell": 2, "beauty-trap": 3.5, "wait-at-ease": 1.5,
    "plum-for-peach": 3,
}  # fmt: skip


class RandomChooser:
    """Takes any offer. It fights the lesser camp, so that only the cards are left to chance."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def camp(self, run: Run) -> Camp:
        """The greater camp for a banner, or in act 1 for a piece; otherwise the lesser."""
        lesser, greater = run.camps()
        is_tempting = greater.prize.pieces and run.won < 2
        return greater if is_tempting or (greater.prize.banner and run.banners > 1) else lesser

    def choose(self, run: Run) -> Run:
        card = self._rng.choice(run.offers)
        discard = self._rng.choice(run.hand) if run.must_discard_for(card) else None
        return run.after_choice(card, discard)


class GoodChooser(RandomChooser):
    """Takes the offer that adds most to its army, less the gift and the card that must go."""

    def choose(self, run: Run) -> Run:
        weakest = min(run.hand, key=lambda card: _worth(card, run))

        def gain(card: Card) -> float:
            given_up = _worth(weakest, run) if run.must_discard_for(card) else 0
            gift_lasts = (3 - run.won % 3) / (BATTLES - run.won)
            return (
                _worth(card, run) - given_up - gift_lasts * sum(map(_WORTH.__getitem__, card.gift))
            )

        if gain(card := max(run.offers, key=gain)) <= 0:
            return run.after_choice(None)
        return run.after_choice(card, weakest if run.must_discard_for(card) else None)


def _worth(card: Card, run: Run) -> float:
    if card.id not in _CARD_WORTH:  # a recruit, or a card that only adds points
        return sum(_WORTH[letter] for letter in card.gains)
    pieces = Counter(run.army + "".join(each.gains for each in run.hand))
    usual = {"P": 3, "A": 2, "B": 2}.get(card.needs, 1)
    return _CARD_WORTH[card.id] * (pieces[card.needs] / usual if card.rules and card.needs else 1)
