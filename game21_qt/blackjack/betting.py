"""Which bets the table's limits and the players' bankrolls allow."""

from collections.abc import Sequence

from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.spot import SideBets, Stake
from game21_qt.cards.money import CHIP, chips_text
from game21_qt.i18n.message import Message


def limits_refusal(rules: Rules, amount: int, *, is_side_bet: bool = False) -> Message | None:
    """Return why the table does not take a bet of `amount`, or None if it does."""
    lowest = 0 if is_side_bet else rules.min_bet
    if not rules.betting:
        return Message("this table has no betting")
    if amount % CHIP or not lowest * CHIP <= amount <= rules.max_bet * CHIP:
        return Message(
            "this table takes whole chips, {lowest} to {highest}",
            lowest=lowest,
            highest=rules.max_bet,
        )
    return None


def available_for(stakes: Sequence[Stake], spot: int, side_bet: str | None = None) -> int:
    """Return the bankroll of a spot's player, less every bet of theirs but this one."""
    return stakes[spot].funds - sum(
        amount
        for number, stake in enumerate(stakes)
        for key, amount in ((None, stake.bet), *stake.side_bets)
        if stake.player == stakes[spot].player and (number, key) != (spot, side_bet)
    )


def bet_refusal(
    rules: Rules, stakes: Sequence[Stake], spot: int, amount: int, side_bet: str | None = None
) -> Message | None:
    """Return why a spot's main bet, or else its `side_bet`, cannot be `amount`, or None."""
    if rules.betting and not amount:
        return None
    if reason := limits_refusal(rules, amount, is_side_bet=bool(side_bet)):
        return reason
    if side_bet and not stakes[spot].bet:
        return Message("a side bet needs a main bet on its spot")
    if amount <= (available := available_for(stakes, spot, side_bet)):
        return None
    if available == stakes[spot].funds:
        return Message("the bankroll is {chips}", chips=chips_text(available))
    return Message("the other bets leave {chips}", chips=chips_text(max(0, available)))


def bets_refusal(
    rules: Rules,
    stakes: Sequence[Stake],
    amounts: Sequence[int],
    side_bets: Sequence[SideBets] | None = None,
) -> Message | None:
    """Return why the spots' main bets cannot be `amounts`, with any new `side_bets`, or None."""
    if side_bets is None:
        pairs = zip(stakes, amounts, strict=False)
        side_bets = [stake.side_bets if amount else () for stake, amount in pairs]
    if not len(amounts) == len(side_bets) == len(stakes):
        return Message("there must be one bet for each spot")
    wanted = [
        stake._replace(bet=amount, side_bets=beside)
        for stake, amount, beside in zip(stakes, amounts, side_bets, strict=True)
    ]
    reasons = (
        bet_refusal(rules, wanted, spot, amount, key)
        for spot, stake in enumerate(wanted)
        for key, amount in ((None, stake.bet), *stake.side_bets)
    )
    return next(filter(None, reasons), None)


def amount_on(stake: Stake, side_bet: str | None) -> int:
    """Return a spot's side bet with this key, or its main bet for None."""
    return dict(stake.side_bets).get(side_bet, 0) if side_bet else stake.bet


def changed_bet(
    rules: Rules, stakes: Sequence[Stake], spot: int, change: int, side_bet: str | None = None
) -> int:
    """Return a bet raised as far as is allowed, or lowered. Below the minimum it is 0."""
    lowest = CHIP if side_bet else rules.min_bet * CHIP
    wanted = amount_on(stakes[spot], side_bet) + change
    if change <= 0:
        return wanted if wanted >= lowest else 0
    highest = min(rules.max_bet, available_for(stakes, spot, side_bet) // CHIP) * CHIP
    return max(lowest, min(wanted, highest))


def without_bets(rules: Rules, stakes: Sequence[Stake], player: int | None) -> list[Stake]:
    """Return the stakes with none for `player`. Without betting, nobody can sit out."""
    return [
        stake._replace(bet=0, side_bets=()) if rules.betting and stake.player == player else stake
        for stake in stakes
    ]


def cannot_bet(amount: int) -> Message:
    """Return the error for a refused bet, which still needs its `reason`."""
    return Message("cannot bet {chips}: {reason}", chips=chips_text(amount))
