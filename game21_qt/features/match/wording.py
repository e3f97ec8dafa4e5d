"""A match in words."""

from collections.abc import Sequence

from game21_qt.blackjack.match import Match, Standing
from game21_qt.cards.money import chips_text
from game21_qt.i18n.message import tr, trn


def won_text(standing: Standing, *, betting: bool) -> str:
    """Return what a player has won: chips, or else hands."""
    if betting:
        return chips_text(standing.won, signed=True)
    return trn("{count} hand", "{count} hands", standing.won)


def round_text(match: Match) -> str:
    """Return the number of the round that is in play or comes next, and who leads."""
    return tr(
        "Round {number} of {rounds} · {lead}",
        number=match.rounds_played + 1,
        rounds=match.rounds,
        lead=_lead_text(match),
    )


def progress_text(match: Match) -> str:
    """Return how far the match has got."""
    if match.is_over:
        return tr("The match is over")
    if match.in_play or not match.rounds_played:
        return round_text(match)
    return tr(
        "After round {number} of {rounds} · {lead}",
        number=match.rounds_played,
        rounds=match.rounds,
        lead=_lead_text(match),
    )


def _lead_text(match: Match) -> str:
    standings, betting = match.standings(), match.table.rules.betting
    first, second = standings[:2]
    if second.place == 1:
        if len(leaders := _leaders(standings)) == len(standings):
            return tr("All level")
        if len(leaders) == 2:
            return tr("{first} and {second} share the lead", first=first.name, second=second.name)
        return trn("{count} player shares the lead", "{count} players share the lead", len(leaders))
    lead = first.won - second.won
    margin = chips_text(lead) if betting else trn("{count} hand", "{count} hands", lead)
    if first.is_unnamed:
        return tr("You lead by {margin}", margin=margin)
    return tr("{name} leads by {margin}", name=first.name, margin=margin)


def winner_text(standings: Sequence[Standing]) -> str:
    """Return who has won."""
    first, *others = leaders = _leaders(standings)
    if len(leaders) == len(standings):
        return tr("The match is a tie")
    if len(others) == 1:
        return tr("{first} and {second} share the win", first=first.name, second=others[0].name)
    if others:
        return trn("{count} player shares the win", "{count} players share the win", len(leaders))
    if first.is_unnamed:
        return tr("You win the match")
    return tr("{name} wins the match", name=first.name)


def length_text(match: Match) -> str:
    """Return how long a finished match was, and why if it ended early."""
    if match.rounds_played < match.rounds:
        return tr(
            "Ended after round {played} of {rounds}: no person has chips left",
            played=match.rounds_played,
            rounds=match.rounds,
        )
    return trn(
        "{count} round at {table}",
        "{count} rounds at {table}",
        match.rounds,
        table=match.table.shown_title,
    )


def standings_text(match: Match) -> str:
    """Return the final standings, for a screen reader."""
    standings, betting = match.standings(), match.table.rules.betting
    places = (
        tr(
            "Place {place}: {name}, {won}",
            place=each.place,
            name=each.name,
            won=won_text(each, betting=betting),
        )
        for each in standings
    )
    return " ".join(f"{text}." for text in (winner_text(standings), length_text(match), *places))


def _leaders(standings: Sequence[Standing]) -> list[Standing]:
    return [standing for standing in standings if standing.place == 1]
