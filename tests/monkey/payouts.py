"""What a spot wins, worked out from its cards and first bets without the game's own code."""

from fractions import Fraction

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def total(cards):
    hard = sum(card.points for card in cards)
    return hard + 10 if hard <= 11 and any(card.face == "A" for card in cards) else hard


def winnings(seat, dealer, rules):
    """In hundredths."""
    dealt = sorted(pair for hand in seat.hands for pair in zip(hand.keys, hand.cards, strict=True))
    first = [card for _, card in dealt[:2]]
    is_void = seat.hands[0].outcome == "void"
    wagers = (wager for wager in seat.wagers if wager.paid_early or not is_void)
    won = sum(wager.stake * _wager_odds(wager.key, first, dealer, rules) for wager in wagers)
    return won if is_void else won + _hands_winnings(seat, dealer, rules)


def _hands_winnings(seat, dealer, rules):
    is_natural = _is_two_card_21(dealer) and rules.naturals == "both"
    won, paid = 0, 0
    for number, hand in enumerate(seat.hands):
        own = seat.bet * _bets_paid_for(hand, number, rules)
        staked = seat.bet * (1 + hand.doubled)
        assert (hand.bet, hand.free) == (own, staked - own)
        share = _share(hand, len(seat.hands), dealer, is_natural, rules)
        won += int(share * (staked if share > 0 else own) // 1)
        paid += own
    return -seat.bet if is_natural and rules.original_bets_only and paid > seat.bet else won


def _bets_paid_for(hand, number, rules):
    if rules.variant != "free-bet":
        return 1 + hand.doubled
    is_free_double = len(hand.cards) == 3 and 9 <= total(hand.cards[:2]) <= 11
    return (number == 0 or hand.cards[0].points == 10) + (hand.doubled and not is_free_double)


def _share(hand, hands, dealer, is_natural, rules):
    ours, theirs = total(hand.cards), total(dealer)
    if hand.surrendered:
        is_safe = hand.doubled or rules.is_surrender_early(dealer[0].points)
        return -1 if is_natural and not is_safe else Fraction(-1, 2)
    if _is_two_card_21(hand.cards) and hands == 1 and rules.naturals != "none":
        is_tie = _is_two_card_21(dealer) and rules.variant in ("classic", "free-bet")
        return 0 if is_tie else Fraction(rules.blackjack_pays.replace(":", "/"))
    if ours == 21 and rules.variant == "spanish-21":
        return 1 if hand.doubled else _spanish_odds(hand.cards)
    if ours > 21 or is_natural:
        return -1
    if 0 < rules.charlie <= len(hand.cards):
        return 1
    if theirs > 21:
        return 0 if theirs == 22 and rules.push_22 else 1
    if ours == theirs:
        return -1 if rules.variant == "double-exposure" else 0
    return 1 if ours > theirs else -1


def _spanish_odds(cards):
    suits = {card.suit for card in cards}
    if sorted(card.points for card in cards) in ([6, 7, 8], [7, 7, 7]):
        return 3 if suits == {"spades"} else 2 if len(suits) == 1 else Fraction(3, 2)
    return {5: Fraction(3, 2), 6: 2, 7: 3}.get(min(len(cards), 7), 1)


def _wager_odds(key, first, dealer, rules):
    if key == "insurance":
        return 2 if _is_two_card_21(dealer) else -1
    pays, (one, two), up = rules.offered_side_bets[key], first, dealer[0]
    if key == "match-the-dealer":
        return sum(pays[card.suit != up.suit] for card in first if card.face == up.face) or -1
    faces, is_pair, is_20 = {one.face, two.face, up.face}, one.face == two.face, total(first) == 20
    flush, ladies = one.suit == two.suit == up.suit, one.code == two.code == "QH"
    straight = any(faces == set(RANKS[low : low + 3]) for low in range(12))
    reds = sum(card.suit in ("hearts", "diamonds") for card in first)
    lines = {
        "21+3": [one == two == up, straight and flush, len(faces) == 1, straight, flush],
        "perfect-pairs": [one == two, is_pair and reds != 1, is_pair],
        "lucky-ladies": [
            ladies and _is_two_card_21(dealer),
            ladies,
            is_20 and one == two,
            is_20 and one.suit == two.suit,
            is_20,
        ],
        "buster": [total(dealer) > 21 and len(dealer) >= count for count in range(8, 2, -1)],
    }[key]
    return pays[lines.index(True)] if any(lines) else -1


def _is_two_card_21(cards):
    return len(cards) == 2 and total(cards) == 21
