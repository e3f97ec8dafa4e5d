"""A deal that somebody has set up, and what may be impossible about it."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.round import RoundRecord
from game21_qt.blackjack.rule_values import HoleCard, Naturals
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import Card, card_title
from game21_qt.i18n.message import tr, trn

MAX_ROW_LENGTH = 40
MAX_NOTE_LENGTH = 200


class Row(StrEnum):
    """A row of cards in a staged deal."""

    DEALER = "dealer"
    PLAYER = "player"
    NEXT = "next"


class StagedCard(NamedTuple):
    """A card in a staged deal."""

    card: Card
    face_up: bool = True
    origin: int | None = None  # Which element of a file it was, so that a save can keep the rest.


class Slot(NamedTuple):
    """A card's position in a staged deal."""

    row: Row
    place: int


class StagedDeal(NamedTuple):
    """Cards set out for one round, with its table and bet.

    A player's third and later cards are hits already taken; the dealer's are draws to come.
    """

    dealer: tuple[StagedCard, ...] = ()
    player: tuple[StagedCard, ...] = ()
    next: tuple[StagedCard, ...] = ()  # Drawn by whoever needs a card after the deal.
    table: TableRules = TABLES["game21"]
    bet: int = 0  # In hundredths. 0 is the table's lowest.
    note: str = ""

    def row(self, row: Row) -> tuple[StagedCard, ...]:
        cards: tuple[StagedCard, ...] = getattr(self, row)
        return cards

    def with_row(self, row: Row, cards: tuple[StagedCard, ...]) -> "StagedDeal":
        """Return this deal with one row replaced."""
        return self._replace(**{row.value: cards})  # type: ignore[arg-type]

    def slots(self) -> Iterator[tuple[Slot, StagedCard]]:
        """Yield every card with its position."""
        for row in Row:
            for place, staged in enumerate(self.row(row)):
                yield Slot(row, place), staged

    @property
    def up_place(self) -> int | None:
        """The index of the dealer's up card, which is the first that is face up."""
        return next((place for place, staged in enumerate(self.dealer) if staged.face_up), None)

    @property
    def hidden_places(self) -> list[int]:
        """The dealer's other cards: the hole card, and then the draws."""
        return [place for place in range(len(self.dealer)) if place != self.up_place]

    @property
    def dealer_shows(self) -> int:
        """How many of the dealer's cards this table deals face up."""
        return 2 if variant_of(self.table.rules).shows_hole_card else 1

    @property
    def shown_places(self) -> list[int]:
        """The dealer's cards that the player sees, however the hole card has been laid."""
        up = self.up_place
        return [] if up is None else [up, *self.hidden_places][: self.dealer_shows]


def faults(deal: StagedDeal) -> dict[Slot, str]:
    """Return the reason for each card that is impossible. A playable deal has none."""
    rules, found = deal.table.rules, {}
    variant = variant_of(rules)
    copies: Counter[Card] = Counter()
    for slot, staged in deal.slots():
        copies[staged.card] += 1
        if staged.card not in variant.deck:
            found[slot] = str(variant.missing_cards)
        elif copies[staged.card] > rules.decks:
            found[slot] = trn(
                "{count} deck has only {count} {card}",
                "{count} decks have only {count} {card}",
                rules.decks,
                card=card_title(staged.card),
            )
    return dict(_faults_of_play(deal)) | found


def _faults_of_play(deal: StagedDeal) -> Iterator[tuple[Slot, str]]:
    rules = deal.table.rules
    points = [staged.card.points for staged in deal.player]
    for place in range(2, len(points)):
        total, soft = best_total(points[:place])
        if total == 21 and place == 2 and rules.naturals is not Naturals.NONE:
            yield Slot(Row.PLAYER, place), tr("blackjack takes no more cards")
            return
        if total == 21 and rules.stands_on_21(soft, place):
            yield Slot(Row.PLAYER, place), tr("at this table a hand stands by itself on 21")
            return
        if rules.is_charlie(place):
            reason = tr("at this table a hand of {count} cards stands by itself", count=place)
            yield Slot(Row.PLAYER, place), reason
            return
        if (total := best_total(points[: place + 1])[0]) > 21:
            yield (
                Slot(Row.PLAYER, place),
                tr("this card busts the player, with {total}", total=total),
            )
            return
    up, hidden = deal.up_place, deal.hidden_places
    if rules.hole_card is HoleCard.PEEK and len(points) > 2 and up is not None and hidden:
        first_two = deal.dealer[up].card.points, deal.dealer[hidden[0]].card.points
        if best_total(first_two)[0] != 21:
            return
        slot = Slot(Row.DEALER, hidden[0])
        if slot.place in deal.shown_places:
            yield slot, tr("the dealer's blackjack would end the round before any hit")
        else:
            yield slot, tr("the peek would find blackjack before any hit")


def deal_of(record: RoundRecord, title: str, spot: int) -> StagedDeal:
    """Return a spot's past round at its first decision, with its later cards queued up."""
    played = record.replay()
    keys = sorted(key for hand in played.spots[spot].hands for key in hand.keys)
    cards = [played.cards[key] for key in keys]
    shown = 2 if played.variant.shows_hole_card else 1
    return StagedDeal(
        dealer=tuple(
            StagedCard(card, place < shown) for place, card in enumerate(played.dealer.cards)
        ),
        player=tuple(map(StagedCard, cards[:2])),
        next=tuple(map(StagedCard, cards[2:])),
        table=TableRules(title, record.rules),
        bet=record.stakes[spot].bet if record.rules.betting else 0,
    )
