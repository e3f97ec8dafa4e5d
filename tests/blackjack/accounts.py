"""What a spot should be paid, worked out from the cards and with none of the game's own code."""

from fractions import Fraction

ORDER = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def total(cards):
    points, aces = sum(card.value for card in cards), sum(card.face == "A" for card in cards)
    while points > 21 and aces:
        points, aces = points - 10, aces - 1
    return points


def is_two_card_21(cards):
    return len(cards) == 2 and total(cards) == 21


def is_even_money(seat, rules):
    is_natural = len(seat.hands) == 1 and is_two_card_21(seat.hands[0].cards)
    return is_natural and rules.blackjack_pays == "3:2" and rules.variant != "spanish-21"


def winnings(seat, bet, dealer, rules):
    """The net of a spot whose first bet was `bet`."""
    wagers = sum(each.stake * wager_odds(each.key, seat, dealer, rules) for each in seat.wagers)
    staked = sum(hand.bet for hand in seat.hands)
    assert staked == paid_stakes(seat, rules) * bet
    has_natural = is_two_card_21(dealer) and rules.naturals == "both"
    if has_natural and rules.original_bets_only and staked > bet:
        return wagers - bet
    net = 0
    for hand in seat.hands:
        odds = hand_odds(hand, len(seat.hands) > 1, dealer, rules)
        net += odds * (bet * (1 + hand.doubled) if odds > 0 else hand.bet)  # Free stakes only win.
    return wagers + net


def paid_stakes(seat, rules):
    """How many first bets the player has put up."""
    if not seat.hands:
        return 0
    is_free_bet = rules.variant == "free-bet"
    splits = 0 if is_free_bet and seat.hands[0].cards[0].value != 10 else len(seat.hands) - 1
    doubled = [hand.cards[:-1] for hand in seat.hands if hand.doubled]
    free = sum(len(cards) == 2 and 9 <= total(cards) <= 11 for cards in doubled)
    return 1 + splits + len(doubled) - free * is_free_bet


def hand_odds(hand, was_split, dealer, rules):
    mine, his, is_spanish = total(hand.cards), total(dealer), rules.variant == "spanish-21"
    has_natural = is_two_card_21(dealer) and rules.naturals == "both"
    if hand.surrendered:
        is_safe = hand.doubled or not has_natural or is_early(dealer[0], rules)
        return Fraction(-1, 2) if is_safe else -1
    if is_two_card_21(hand.cards) and not was_split and rules.naturals != "none":
        pushes = is_two_card_21(dealer) and rules.variant in ("classic", "free-bet")
        return 0 if pushes else Fraction(rules.blackjack_pays.replace(":", "/"))
    if mine == 21 and is_spanish:
        return 1 if hand.doubled else spanish_bonus(hand.cards)
    if mine > 21 or has_natural:
        return -1
    if len(hand.cards) == rules.charlie:
        return 1
    assert his >= 17
    if his > 21:
        return 0 if his == 22 and rules.push_22 else 1
    if mine == his:
        return -1 if rules.variant == "double-exposure" else 0
    return 1 if mine > his else -1


def is_early(up, rules):
    if rules.early_surrender == "auto":
        return rules.hole_card != "peek"
    return rules.early_surrender in ("all", "ace" if up.face == "A" else "ten")


def spanish_bonus(cards):
    suits = {card.suit for card in cards}
    if sorted(card.face for card in cards) in (["6", "7", "8"], ["7", "7", "7"]):
        return 3 if suits == {"spades"} else 2 if len(suits) == 1 else Fraction(3, 2)
    return 3 if len(cards) >= 7 else {5: Fraction(3, 2), 6: 2}.get(len(cards), 1)


def wager_odds(key, seat, dealer, rules):
    if key == "insurance":
        return 2 if is_two_card_21(dealer) else -1
    dealt = sorted(pair for hand in seat.hands for pair in zip(hand.keys, hand.cards, strict=True))
    (_, one), (_, two), up, pays = *dealt[:2], dealer[0], rules.offered_side_bets[key]
    if key == "match-the-dealer":
        return sum(pays[card.suit != up.suit] for card in (one, two) if card.face == up.face) or -1
    suited, pair, twenty = one.suit == two.suit, one.face == two.face, total([one, two]) == 20
    faces, flush = {one.face, two.face, up.face}, suited and one.suit == up.suit
    trips, straight = len(faces) == 1, any(faces == {*ORDER[n : n + 3]} for n in range(12))
    ladies = one.code == two.code == "QH"
    is_one_colour = (one.code[-1] in "HD") == (two.code[-1] in "HD")
    lines = {
        "21+3": [trips and flush, straight and flush, trips, straight, flush],
        "perfect-pairs": [pair and suited, pair and is_one_colour, pair],
        "lucky-ladies": [
            ladies and is_two_card_21(dealer),
            ladies,
            *(twenty and each for each in (pair and suited, suited, True)),
        ],
        "buster": [total(dealer) > 21 and len(dealer) >= cards for cards in range(8, 2, -1)],
    }[key]
    return pays[lines.index(True)] if any(lines) else -1
