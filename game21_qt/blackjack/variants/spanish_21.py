"""Spanish 21."""

from collections.abc import Sequence

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.rule_values import DoubleOn
from game21_qt.blackjack.variants.base import Bonus, Odds
from game21_qt.blackjack.variants.classic import Classic
from game21_qt.cards.card import PACK, Card
from game21_qt.i18n.message import Message

_BY_LENGTH = {
    5: Bonus(Message("A 21 of five cards"), Odds(3, 2)),
    6: Bonus(Message("A 21 of six cards"), Odds(2)),
    7: Bonus(Message("A 21 of seven or more cards"), Odds(3)),
}
_TRIPLES: dict[tuple[int, ...], str] = {(6, 7, 8): "6-7-8", (7, 7, 7): "7-7-7"}


class Spanish21(Classic):
    """No 10s in the decks. A player's 21 always wins, and some pay a bonus."""

    deck = tuple(card for card in PACK if card.face != "10")
    has_rescue = True
    natural_wins_tie = True
    longest_bonus = max(_BY_LENGTH)
    suited_cards = tuple(card for card in PACK if card.points in (6, 7, 8))

    headline = Message("Player 21 always wins")
    in_brief = Message("no 10s, your 21 always wins")
    ties = Message("Your 21 always wins, whatever the dealer has. Other ties push: nobody wins.")
    missing_cards = Message("Spanish 21 has no 10s: use a jack, queen or king")
    listed_bonuses = (
        *_BY_LENGTH.values(),
        Bonus(Message("6-7-8 or 7-7-7"), Odds(3, 2)),
        Bonus(Message("6-7-8 or 7-7-7 of one suit"), Odds(2)),
        Bonus(Message("6-7-8 or 7-7-7 in spades"), Odds(3)),
    )

    def showdown(self, total: int, cards: int, dealer: int, *, is_natural: bool) -> Outcome:
        if total == 21:
            return Outcome.WIN
        return super().showdown(total, cards, dealer, is_natural=is_natural)

    def sure_win(self, total: int, cards: int) -> Message | None:
        return Message("21 always wins") if total == 21 else super().sure_win(total, cards)

    def bonus(self, cards: Sequence[Card]) -> Bonus | None:
        if not (name := _TRIPLES.get(tuple(sorted(card.points for card in cards)))):
            return _BY_LENGTH.get(min(len(cards), self.longest_bonus))
        suits = {card.suit for card in cards}
        if suits == {"spades"}:
            return Bonus(Message("{cards} in spades", cards=name), Odds(3))
        if len(suits) == 1:
            return Bonus(Message("{cards} of one suit", cards=name), Odds(2))
        return Bonus(Message("{cards}", cards=name), Odds(3, 2))

    def small_print(self) -> list[Message]:
        lines = [Message("No 10s"), Message("Bonus 21s")]
        if self.rules.double is not DoubleOn.NONE:
            lines.append(Message("Surrender after doubling"))
        return lines

    def explanation(self) -> list[Message]:
        paragraphs = [
            Message("Each deck has 48 cards: the 10s are out, and jacks, queens and kings stay."),
            Message("Some 21s pay a bonus, after a split too."),
        ]
        if self.rules.double is not DoubleOn.NONE:
            paragraphs.append(
                Message(
                    "A doubled hand under 21 may stand, or be given up with Surrender: you lose "
                    "the first bet and take the second back."
                )
            )
        return paragraphs
