"""`game21 replay`: one round for one spot, from a file or given cards, and given moves."""

import argparse
import random

from game21_qt.blackjack import commentary
from game21_qt.blackjack.betting import cannot_bet, limits_refusal
from game21_qt.blackjack.deal import StagedDeal
from game21_qt.blackjack.events import SeenHand, SeenWager, Snapshot
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.labels import OUTCOME_WORDS
from game21_qt.blackjack.moves import Move, parse_moves
from game21_qt.blackjack.players import clamp_bet
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.set_hands import stack_shoe
from game21_qt.blackjack.side_bets.registry import SIDE_BETS, find_side_bet
from game21_qt.blackjack.staging import staged_game, start_deal
from game21_qt.blackjack.tables import TableRules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import is_red
from game21_qt.cards.money import chips_text, decimal_text, parse_amount
from game21_qt.cards.notation import parse_cards
from game21_qt.cli import options
from game21_qt.cli.printing import plain_console
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the subcommand's options to `parser`."""
    options.add_file_argument(parser)
    options.add_table_options(parser)
    parser.add_argument(
        "--cards",
        default="",
        help=tr(
            'the top of the shoe, in dealing order, as in "AS 9 K 7"; '
            "with a file, the cards that it lacks"
        ),
    )
    parser.add_argument(
        "--moves", default="", help=tr("in order, from: {moves}", moves=" ".join(Move))
    )
    parser.add_argument(
        "--bet",
        metavar="N",
        help=tr("whole chips (default: the file's, or the lowest)"),
    )
    parser.add_argument(
        "--side",
        action="append",
        default=[],
        metavar="NAME=CHIPS",
        help=tr(
            "place a side bet, one of {names}; may be repeated",
            names=", ".join(side_bet.key for side_bet in SIDE_BETS),
        ),
    )
    parser.add_argument("--bankroll", metavar="N", help=tr("chips before the bet (default: 1000)"))
    parser.add_argument(
        "--seed", type=options.seed, metavar="N", help=tr("makes the rest of the shoe repeatable")
    )
    options.add_json_option(parser)


def run(args: argparse.Namespace) -> int:
    """Play and print the round, and return the exit code."""
    deal = None if args.file is None else options.deal_from(args, args.file).deal
    table = options.chosen_table(args) if deal is None else deal.table
    bet = _chips(args.bet, "--bet", table.rules, example=table.rules.min_bet)
    bankroll = _chips(args.bankroll, "--bankroll", table.rules, example=table.rules.max_bet)
    side_bets = _side_bets(args.side, table.rules)
    game = _game_from_cards(args, table) if deal is None else _game_from_deal(args, deal, bet)
    moves = parse_moves(args.moves)
    if table.rules.betting:
        _place_bet(game, bet, bankroll)
        _place_side_bets(game, side_bets)
    if deal is None:
        game.new_hand()
    else:
        start_deal(game, deal)
    for number, move in enumerate(moves, 1):
        if not game.in_play:
            raise GameError(
                Message(
                    "move {number}: {move} is left over, as the round has ended",
                    number=number,
                    move=move.value,
                )
            )
        try:
            game.play(move)
        except GameError as error:
            raise GameError(
                Message("move {number}: {reason}", number=number, reason=error.message)
            ) from None
    if args.json:
        options.print_json(_as_json(game.snapshot(), game.legal_moves))
    else:
        _print_for_people(game.snapshot(), game.legal_moves)
    return 0


def _game_from_cards(args: argparse.Namespace, table: TableRules) -> Game21:
    game = Game21(table, random.Random(args.seed))
    stack_shoe(game, parse_cards(args.cards))
    return game


def _game_from_deal(args: argparse.Namespace, deal: StagedDeal, bet: int | None) -> Game21:
    on_top = parse_cards(args.cards)
    try:
        return staged_game(deal._replace(bet=bet or deal.bet), random.Random(args.seed), on_top)
    except GameError as error:
        raise GameError(
            Message("cannot play {path}: {reason}", path=args.file, reason=error.message)
        ) from None


def _chips(text: str | None, option: str, rules: Rules, example: int) -> int | None:
    """Parse an option's amount. It is no argparse type, as a legal example depends on the table."""
    if text is None:
        return None
    if not rules.betting:
        raise GameError(
            Message(
                "{option} needs a table with betting, such as --table vegas-strip", option=option
            )
        )
    try:
        return parse_amount(text, example)
    except GameError as error:
        raise GameError(
            Message("{option}: {reason}", option=option, reason=error.message)
        ) from None


def _side_bets(texts: list[str], rules: Rules) -> dict[str, int]:
    """Parse the values of `--side` into the amount of each side bet, by its key."""
    amounts: dict[str, int] = {}
    for text in texts:
        name, equals, chips = text.partition("=")
        if not equals:
            raise GameError(
                Message("--side takes name=chips, as in buster=5, not {given}", given=quoted(text))
            )
        key = find_side_bet(name).key
        if key in amounts:
            raise GameError(Message("--side names {name} twice", name=key))
        amount = _chips(chips, f"--side {key}", rules, example=rules.min_bet)
        if not amount or limits_refusal(rules, amount, is_side_bet=True):
            raise GameError(
                Message(
                    "--side {name} takes whole chips, 1 to {highest}, not {given}",
                    name=key,
                    highest=rules.max_bet,
                    given=quoted(chips),
                )
            )
        amounts[key] = amount
    return amounts


def _place_side_bets(game: Game21, amounts: dict[str, int]) -> None:
    for key, amount in amounts.items():
        try:
            game.set_side_bet(0, key, amount)
        except GameError as error:
            raise GameError(
                Message("--side {name}: {reason}", name=key, reason=error.message)
            ) from None


def _place_bet(game: Game21, bet: int | None, bankroll: int | None) -> None:
    rules, player = game.table.rules, game.players[0]
    if bet is None:  # A file's bet is brought within the limits, which may be another table's.
        bet = clamp_bet(player.spots[0].bet, rules)
    if bankroll is not None:
        player.bankroll = bankroll
    if reason := limits_refusal(rules, bet):  # The game would take 0, and deal no hand.
        raise GameError(cannot_bet(bet).with_values(reason=reason))
    game.set_bet(0, bet)


def _as_json(snapshot: Snapshot, legal: list[str]) -> dict[str, object]:
    def money(amount: int) -> str | None:
        return decimal_text(amount) if snapshot.rules.betting else None

    def face_up(hand: SeenHand) -> dict[str, object]:
        return {"cards": [card.code for card in hand.cards if card], "total": hand.total}

    def settled(amount: int) -> str | None:
        return None if snapshot.in_play else money(amount)

    def played(hand: SeenHand) -> dict[str, object]:
        free = {"free": money(hand.free)} if variant_of(snapshot.rules).has_free_bets else {}
        return face_up(hand) | {"bet": money(hand.bet), **free, "outcome": hand.outcome}

    spot = snapshot.spots[0]
    side_bets = [
        {"name": wager.key, "bet": money(wager.stake), "net": settled(wager.net)}
        for wager in _placed_side_bets(snapshot)
    ]
    return {
        "finished": not snapshot.in_play,
        "legal": legal,
        "net": settled(spot.net),
        "dealer": face_up(snapshot.dealer),
        "hands": [played(hand) for hand in spot.hands],
        **({"side_bets": side_bets} if side_bets else {}),
    }


def _placed_side_bets(snapshot: Snapshot) -> list[SeenWager]:
    """Return the side bets, which are the wagers other than insurance."""
    return [wager for wager in snapshot.spots[0].wagers if wager.is_side_bet]


def _print_for_people(snapshot: Snapshot, legal: list[str]) -> None:
    # Imported here so that scripts, which ask for JSON, do not wait for it.
    from rich.table import Table
    from rich.text import Text

    def cards(hand: SeenHand) -> Text:
        return Text(" ").join(
            Text(card.code, "red" if is_red(card) else "") if card else Text("??", "dim")
            for card in hand.cards
        )

    spot = snapshot.spots[0]
    grid = Table.grid(padding=(0, 2))
    grid.add_row(tr("Dealer"), cards(snapshot.dealer), commentary.total_text(snapshot.dealer))
    for number, hand in enumerate(spot.hands, 1):
        notes = [_stakes_text(hand)] if snapshot.rules.betting else []
        if hand.outcome and len(spot.hands) > 1:
            notes.append(str(OUTCOME_WORDS[hand.outcome]))
        name = (
            tr("Hand {number}", number=number)
            if len(spot.hands) > 1
            else snapshot.player_at(0).name
        )
        grid.add_row(name, cards(hand), commentary.total_text(hand), *notes)
    for wager in _placed_side_bets(snapshot):
        bet = tr("bet {chips}", chips=chips_text(wager.stake))
        net = "" if snapshot.in_play else chips_text(wager.net, signed=True)
        grid.add_row(str(wager.name), "", "", bet, net)

    console = plain_console()
    console.print(snapshot.table.shown_title, style="bold")
    console.print(grid)
    console.print(_last_line(snapshot, legal), style="bold")


def _stakes_text(hand: SeenHand) -> str:
    bet, free = chips_text(hand.bet), chips_text(hand.free)
    if not hand.free:
        return tr("bet {chips}", chips=bet)
    if not hand.bet:
        return tr("free bet {free}", free=free)
    return tr("bet {chips}, free bet {free}", chips=bet, free=free)


def _last_line(snapshot: Snapshot, legal: list[str]) -> str:
    if snapshot.in_play:
        moves = tr("Moves on offer: {moves}", moves=", ".join(legal))  # As they are typed.
        return f"{commentary.prompt_sentence(snapshot)} {moves}".strip()
    result, money = commentary.result_text(snapshot), commentary.money_text(snapshot)
    return tr("{result} ({money})", result=result, money=money) if money else result
