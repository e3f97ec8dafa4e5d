"""`game21 side-bet`: the chance of each way to win a side bet, and its house edge."""

import argparse

from game21_qt.analysis.side_bet_price import SideBetPrice
from game21_qt.analysis.side_bet_pricing import price_off_full_shoe
from game21_qt.analysis.side_bet_wording import chance_text, odds_text
from game21_qt.blackjack.count_keeper import deck_size
from game21_qt.blackjack.side_bets.registry import SIDE_BETS, find_side_bet
from game21_qt.blackjack.side_bets.rule import read_pays
from game21_qt.blackjack.side_bets.side_bet import DealerCards
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.blackjack.wager_words import to_one_text
from game21_qt.cli import options
from game21_qt.cli.printing import edge_line, plain_console
from game21_qt.i18n.message import tr, trn

_DEFAULT_TABLE = "vegas-strip"  # The other subcommands' has no betting, and so no side bets.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the subcommand's options to `parser`."""
    keys = ", ".join(side_bet.key for side_bet in SIDE_BETS)
    parser.add_argument("name", metavar="NAME", help=tr("one of {names}", names=keys))
    parser.add_argument(
        "--pays",
        metavar="N/N/…",
        help=tr(
            'what each line pays "to 1", best first, as in 25/12/6 '
            "(default: the table's, or else the usual ones)"
        ),
    )
    options.add_table_options(parser)
    options.add_json_option(parser)
    parser.epilog = tr("Without --table, the table is {name}.", name=_DEFAULT_TABLE)


def run(args: argparse.Namespace) -> int:
    """Print the price, and return the exit code."""
    if args.json:
        options.print_json(answer(args))
    else:
        _print_for_people(*_price(args))
    return 0


def answer(args: argparse.Namespace) -> dict[str, object]:
    """Return what `--json` prints."""
    _, price = _price(args)
    lines = [line._asdict() | {"name": line.name.untranslated()} for line in price.lines]
    return {"house_edge": price.house_edge, "lines": lines}


def _price(args: argparse.Namespace) -> tuple[TableRules, SideBetPrice]:
    side_bet = find_side_bet(args.name)
    table = options.chosen_table(args, default=TABLES[_DEFAULT_TABLE])
    pays = None if args.pays is None else read_pays(side_bet, args.pays)
    return table, price_off_full_shoe(side_bet, table.rules, pays)


def _print_for_people(table: TableRules, price: SideBetPrice) -> None:
    # Imported here so that scripts, which ask for JSON, do not wait for it.
    from rich.table import Column, Table

    side_bet = find_side_bet(price.key)
    numbers = (Column(justify="right", no_wrap=True) for _ in range(3))
    grid = Table.grid(Column(), *numbers, padding=(0, 2))
    grid.add_row(tr("Result"), tr("Pays"), tr("Chance"), tr("How often"), style="bold")
    for name, pays, chance in price.lines:
        grid.add_row(str(name), to_one_text(pays), chance_text(chance), odds_text(chance))
    grid.add_row(tr("Anything else"), tr("loses"), chance_text(1 - price.win_chance))

    console = plain_console()
    console.print(_heading(table, price), style="bold")
    console.print(str(side_bet.summary))
    console.print(grid)
    console.print(edge_line(price.house_edge), style="bold")


def _heading(table: TableRules, price: SideBetPrice) -> str:
    """Return the bet, the table and those of its rules that bear on the price."""
    side_bet, rules = find_side_bet(price.key), table.rules
    size = deck_size(rules)
    shoe = trn(
        "{count} deck of {size} cards", "{count} decks of {size} cards", rules.decks, size=size
    )
    if side_bet.dealer_cards is DealerCards.WHOLE_HAND:
        hits = tr("{shoe}, hits soft 17", shoe=shoe)
        shoe = hits if rules.hit_soft_17 else tr("{shoe}, stands on soft 17", shoe=shoe)
    return tr("{name} at {table}: {shoe}", name=side_bet.name, table=table.shown_title, shoe=shoe)
