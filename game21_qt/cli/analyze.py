"""`game21 analyze`: the exact value of each legal move on one hand."""

import argparse
import re
from collections.abc import Sequence
from itertools import pairwise

from game21_qt.analysis.advice import Prices, TooFewCardsError
from game21_qt.analysis.columns import card_name
from game21_qt.analysis.pricing import insurance_value, price
from game21_qt.analysis.wording import dealer_chances
from game21_qt.blackjack.composition import Counts, count_cards
from game21_qt.blackjack.deal import StagedDeal
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.labels import MOVE_NAMES
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.round import Round, RoundRecord
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.spot import Stake
from game21_qt.blackjack.staging import position_of
from game21_qt.blackjack.variants.base import Variant
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import SUITS, Card
from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import NamedCard, card_of, parse_cards, pick_cards, to_codes
from game21_qt.cards.number_parser import plain_signs
from game21_qt.cli import options
from game21_qt.cli.printing import plain_console
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, tr
from game21_qt.i18n.numbers import format_number

MAX_OF_A_KIND = 10_000

# A comma always parts two counts. A space, and then a no-break one, does if there are too few.
_COUNT_PATTERNS = (r"[^,]+", r"[^, \t\r\n]+", r"[^,\s]+")
_AMPLE_STAKE = Stake(CHIP, 100 * CHIP)
# A hidden card is not counted as seen, so any will do that cannot make a blackjack.
_HOLE_CARD = card_of("2", "spades")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the subcommand's options to `parser`."""
    options.add_file_argument(parser)
    options.add_table_options(parser)
    parser.add_argument(
        "--hand", help=tr('your cards, as in "10 6"; any after the second were hits')
    )
    parser.add_argument(
        "--up",
        metavar="CARD",
        help=tr("the dealer's up card, or both cards where both are face up"),
    )
    parser.add_argument(
        "--shoe",
        type=_counts,
        metavar="A,2,…,9,TENS",
        help=tr("ten counts, which include the hand and the up card (default: a full shoe)"),
    )
    options.add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    """Price and print the hand, and return the exit code."""
    if args.json:
        options.print_json(answer(args))
    else:
        title, position = _title_and_position(args)
        _print_for_people(title, position, price(position), _insurance(position))
    return 0


def answer(args: argparse.Namespace) -> dict[str, object]:
    """Return what `--json` prints."""
    _, position = _title_and_position(args)
    prices, insurance = price(position), _insurance(position)
    values: dict[str, object] = {"best": prices.best, "ev": prices.values}
    return values if insurance is None else values | {"insurance": insurance}


def _title_and_position(args: argparse.Namespace) -> tuple[str, Position]:
    """Return the table's title, and the position, which comes after any insurance decision."""
    missing = [f"--{name}" for name in ("hand", "up") if getattr(args, name) is None]
    if args.file is not None:
        if len(missing) < 2:
            raise GameError(Message("give either FILE.game or --hand and --up, not both"))
        deal = options.deal_from(args, args.file).deal
        table = deal.table
        try:
            position = _position_from_deal(deal, args.shoe)
        except GameError as error:
            raise GameError(
                Message("cannot price {path}: {reason}", path=args.file, reason=error.message)
            ) from None
    elif missing:
        raise GameError(
            Message("without FILE.game, these are required: {options}", options=", ".join(missing))
        )
    else:
        table = options.chosen_table(args)
        position = _position_from_text(table.rules, args.hand, args.up, args.shoe)
    if position.is_early_surrender:  # Declining stands for several moves, so price each of them.
        moves = (move for move in position.later if move is not Move.INSURE)
        position = position._replace(legal=(*moves, Move.SURRENDER))
    return table.shown_title, position


def _insurance(position: Position) -> float | None:
    is_first_decision = len(position.cards) == 2 and not position.from_split
    was_offered = position.rules.insurance and position.up == 1 and is_first_decision
    return insurance_value(position.unseen) if was_offered else None


def _counts(text: str) -> Counts:
    """Parse the value of `--shoe`, as an argparse type."""
    for pattern in _COUNT_PATTERNS:
        numbers = [
            item for each in re.findall(pattern, plain_signs(text)) if (item := each.strip())
        ]
        if len(numbers) == 10:
            break
    for before, number in pairwise(numbers):
        if len(before) < 3 and re.fullmatch("0[0-9]{2}", number):
            raise argparse.ArgumentTypeError(
                tr(
                    "{first} and {second} could be one count or two: write a thousand as 1000",
                    first=quoted(before),
                    second=quoted(number),
                )
            )
    if len(numbers) != 10:
        raise argparse.ArgumentTypeError(
            tr("give 10 counts, of aces, twos … nines and tens, not {given}", given=len(numbers))
        )
    return tuple(options.whole_number(number, 0, MAX_OF_A_KIND) for number in numbers)


def _position_from_deal(deal: StagedDeal, shoe: Counts | None) -> Position:
    if shoe is None or deal.up_place is None or len(deal.player) < 2:
        return position_of(deal)  # Which explains any missing card.
    hand = to_codes(staged.card for staged in deal.player)
    up = to_codes(deal.dealer[place].card for place in deal.shown_places)
    return _position_from_text(deal.table.rules, hand, up, shoe)


def _position_from_text(rules: Rules, hand: str, up: str, shoe: Counts | None) -> Position:
    held, shown = parse_cards(hand), parse_cards(up)
    if len(held) < 2:
        raise GameError(Message('--hand needs at least two cards, as in "10 6"'))
    variant, suited = variant_of(rules), tuple[int, ...]()
    if variant.shows_hole_card and len(shown) != 2:
        raise GameError(Message('at this table --up needs two cards, as in "10 6"'))
    if not variant.shows_hole_card and len(shown) != 1:
        raise GameError(Message("--up needs exactly one card"))
    named = [_in_deck(card, variant) for card in held + shown]
    variant.check_cards(named)
    if variant.suited_cards:
        named = _with_mixed_suits(named, rules.decks)
    if shoe is None:
        full = variant.deck * rules.decks
        cards, shoe, suited = (
            pick_cards(named, full),
            variant.shoe_counts,
            variant.count_suited(full),
        )
    else:  # Counts know nothing of faces.
        cards = [card_of(face, suit or SUITS[0]) for face, suit in named]
    for points, (needed, there) in enumerate(zip(count_cards(cards), shoe, strict=True), 1):
        if needed > there:
            raise GameError(
                Message(
                    "the hand and up card need {needed} × {card}, but --shoe has {there}",
                    needed=needed,
                    card=card_name(points),
                    there=there,
                )
            )
    if len(cards) == sum(shoe):
        raise TooFewCardsError
    record = RoundRecord(rules, (_AMPLE_STAKE,), shoe, (), (), suited)
    return _play_up_to(record, cards[: len(held)], cards[len(held) :])


def _in_deck(card: NamedCard, variant: Variant) -> NamedCard:
    """Return the card, or a king for a plain 10 where the decks have none."""
    is_missing = card == ("10", None) and all(each.face != "10" for each in variant.deck)
    return card._replace(face="K") if is_missing else card


def _with_mixed_suits(named: Sequence[NamedCard], decks: int) -> list[NamedCard]:
    """Give each card without a suit one that neither of the first two has, if the decks allow."""
    cards = list(named)
    for place, (face, suit) in enumerate(named):
        left = [each for each in SUITS if cards.count(NamedCard(face, each)) < decks]
        if suit is None and left:
            held = [card.suit for card in cards[:2]]
            cards[place] = NamedCard(face, min(left, key=held.count))
    return cards


def _play_up_to(start: RoundRecord, hand: Sequence[Card], shown: Sequence[Card]) -> Position:
    """Return the decision after dealing these cards in a real round, which knows what is legal."""
    hole = shown[1:] or ([] if start.rules.hole_card is HoleCard.NONE else [_HOLE_CARD])
    round_ = start._replace(cards=(hand[0], shown[0], hand[1], *hole, *hand[2:])).replay()
    if (position := round_.position) and position.is_early_surrender and len(hand) == 2:
        return position
    while Move.DECLINE in round_.legal:
        round_.play(Move.DECLINE)
    for _ in hand[2:]:
        if round_.position:
            round_.play(Move.HIT)
    if round_.position is None:
        raise GameError(_why_over(round_, len(hand)))
    return round_.position


def _why_over(round_: Round, cards_given: int) -> Message:
    spot = round_.spots[0]
    hand = spot.hands[0]
    if hand.is_bust:
        reason = Message("{cards} is bust at {total}", total=hand.total)
    elif round_.dealer.is_two_card_21:
        reason = Message("the dealer has blackjack")
    elif round_.rules.is_charlie(len(hand.cards)):
        reason = Message("{cards} is a Charlie, which stands by itself")
    elif spot.has_natural:
        reason = Message("{cards} is a blackjack")
    else:
        reason = Message("{cards} stands on 21 by itself at this table")
    reason = reason.with_values(cards=" ".join(card.face for card in hand.cards))
    if len(hand.cards) < cards_given:
        return Message("{reason}, so it cannot take another card", reason=reason)
    return Message("{reason}, so there is no move to price", reason=reason)


def _print_for_people(
    title: str, position: Position, prices: Prices, insurance: float | None
) -> None:
    # Imported here so that scripts, which ask for JSON, do not wait for it.
    from rich.table import Column, Table

    moves = Table.grid(Column(), Column(justify="right"), Column(), padding=(0, 2))
    for move in sorted(prices.values, key=lambda move: (move != prices.best, -prices.values[move])):
        note, style = (tr("best"), "bold green") if move is prices.best else ("", "")
        value = format_number(prices.values[move], "+.4f")
        moves.add_row(str(MOVE_NAMES[move]), value, note, style=style)

    total, soft = best_total(position.cards)
    if soft:
        heading = Message("{table}: soft {total} against {up}")
    else:
        heading = Message("{table}: hard {total} against {up}")
    heading = heading.with_values(table=title, total=total, up=_shown(position))
    console = plain_console()
    console.print(str(heading), style="bold")
    console.print(moves)
    console.print(_units_note(position))
    if insurance is not None:
        console.print(tr("Insurance, when offered: {value:+.4f}", value=insurance))
    console.print(tr("One more card busts you: {chance:.1%}", chance=prices.bust))
    dealer, chances = Table.grid(padding=(0, 2)), dealer_chances(prices)
    dealer.add_row(tr("Dealer ends on"), *chances)
    dealer.add_row(tr("Chance"), *(format_number(chance, ".1%") for chance in chances.values()))
    console.print(dealer)


def _shown(position: Position) -> str:
    return " ".join(map(card_name, position.shown))


def _units_note(position: Position) -> str:
    rules = position.rules
    if position.is_early_surrender:
        return tr("Values are the mean gain in first bets, before the dealer peeks.")
    if not (rules.hole_card is HoleCard.PEEK and position.shown in ((1,), (10,))):
        if rules.betting:
            return tr("Values are the mean gain in first bets.")
        return tr("Values are the mean gain in hands.")
    if rules.betting:
        return tr("Values are the mean gain in first bets, given that the dealer has no blackjack.")
    return tr("Values are the mean gain in hands, given that the dealer has no blackjack.")
