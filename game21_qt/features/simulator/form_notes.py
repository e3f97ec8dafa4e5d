"""The notes that explain the Simulator form's fields."""

from game21_qt.analysis.strategy import INDEX_SET_NAMES
from game21_qt.blackjack.rule_text import summary
from game21_qt.blackjack.rules import Rules
from game21_qt.i18n.message import Message, as_sentence, tr, trn
from game21_qt.i18n.numbers import signed
from game21_qt.simulation.figures import risk_text, share_text
from game21_qt.simulation.plan import SimulationPlan
from game21_qt.simulation.results import SimulationResults
from game21_qt.simulation.support import side_bets_note, starting_count_note


def table_note(rules: Rules) -> str:
    """Return the table's main rules and its limits."""
    if rules.betting:
        money = tr("Bets of {low} to {high} chips.", low=rules.min_bet, high=rules.max_bet)
    else:
        money = tr("Money is hands won or lost.")
    if note := side_bets_note(rules):
        money = f"{money} {note}"
    return "\n".join([as_sentence(summary(rules)), money])


def strategy_note(plan: SimulationPlan) -> str:
    """Return how the simulated player plays."""
    if plan.counting is None:
        return tr("Basic strategy, by the best chart.")
    played = plan.played_strategy
    chart = tr("My own chart") if played.chart else tr("The best chart")
    play = " · ".join(
        [plan.counting.system.shown_title, str(INDEX_SET_NAMES[played.index_set]), chart]
    )
    note = starting_count_note(plan.table.rules, plan.counting)
    return f"{play}\n{note}" if note else play


def more_note(plan: SimulationPlan) -> str:
    """Return the hidden options that bear most on the figures."""
    spots = trn("{count} spot", "{count} spots", plan.spots)
    others = trn("{count} other player", "{count} other players", plan.others)
    pace = trn("{count} round an hour", "{count} rounds an hour", plan.rounds_per_hour)
    parts = (spots, others if plan.others else tr("Alone"), pace)
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def fixed_bet_note(plan: SimulationPlan) -> str:
    """Return why the bet cannot vary."""
    rules = plan.table.rules
    if not rules.betting:
        return tr("This table has no betting.")
    if not rules.penetration:
        return tr("This table shuffles before every round, so no count can guide the bet.")
    return tr("Choose your strategy to vary the bet by its count.")


def ramp_note(plan: SimulationPlan) -> str:
    """Return what the ramp bets, in chips, or how to type one."""
    if plan.spread:
        return tr("Press Run to find the best bets.")
    if not plan.ramp:
        return tr("Every bet is one unit. A ramp of 2:2, 3:4 bets two at +2, and four from +3 up.")
    start, units = max(plan.ramp, key=lambda step: step[1])
    if plan.uses_running_count:
        text = Message("The top bet is {high} chips, from a running count of {start}.")
    else:
        text = Message("The top bet is {high} chips, from a true count of {start}.")
    return str(text.with_values(high=units * plan.unit_value, start=signed(start)))


def priced_note(results: SimulationResults) -> str:
    """Return what a run's bets come to, and whether a new run would price them better."""
    notes = [ramp_note(results.plan._replace(ramp=results.ramp, spread=None)), _bankroll(results)]
    return " ".join(filter(None, [*notes, estimate_note(results)]))


def estimate_note(results: SimulationResults) -> str:
    is_measured = results.plan.sit_out_below == results.played_plan.sit_out_below
    return "" if is_measured else tr("Sitting out is estimated: press Run to measure it.")


def risk_warning(results: SimulationResults) -> str:
    """Return why no bets keep to the risk that the player accepts, or nothing if these do."""
    plan, risk, needed = results.plan, results.risk_of_ruin or 0, results.bankroll_needed
    if risk <= plan.risk or not results.is_long_enough:
        return ""
    if needed is None:
        return tr("No ramp within this spread has an edge, so no bankroll is enough.")
    return tr(
        "The table's lowest bet is too much for this bankroll. These are the safest bets, with a"
        " risk of {risk}; {accepted} takes {needed} chips.",
        risk=risk_text(risk),
        accepted=share_text(plan.risk),
        needed=needed * plan.unit_value,
    )


def _bankroll(results: SimulationResults) -> str:
    """Return the bankroll that keeps to the player's limit on risk, if the run can tell."""
    if results.edge_sign < 1 or not (needed := results.bankroll_needed):
        return ""
    return tr(
        "A {risk} risk of ruin takes a bankroll of {amount}.",
        risk=share_text(results.plan.risk),
        amount=needed * results.plan.unit_value,
    )
