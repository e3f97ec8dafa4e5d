"""Changes the bets between rounds: by chips, by typing, and by Clear, Undo, ×2 and Repeat."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from PySide6.QtCore import QObject

from game21_qt.blackjack.betting import amount_on
from game21_qt.blackjack.events import Event, EventKind
from game21_qt.cards.money import CHIP, chips_text, parse_amount
from game21_qt.engine import GameEngine
from game21_qt.errors import GameError
from game21_qt.features.play.bet_sets import Bets, SpotBet, columns, first_bets
from game21_qt.features.play.circles import BetPlace
from game21_qt.features.play.notices import broke_people
from game21_qt.features.play.scene import BlackjackScene
from game21_qt.i18n.message import Message, as_sentence
from game21_qt.shell.actions import Action, ActionState
from game21_qt.shell.next_bet import advised_bet
from game21_qt.shell.scope import BLACKJACK
from game21_qt.shell.shell import Shell
from game21_qt.shell.state import TableState
from game21_qt.table.bet_entry import BetEntry

_MAX_UNDONE = 100


class BetController(QObject):
    """Carries out what is asked of the scene's chosen bet, and remembers what can be undone."""

    def __init__(self, engine: GameEngine, shell: Shell, scene: BlackjackScene) -> None:
        super().__init__(scene)
        self._engine, self._shell, self._scene, self._input = engine, shell, scene, scene.betting
        self._undo: list[Bets] = []
        self._last_round: dict[int, Bets] = {}  # By each player's id.
        self._typing_at: BetPlace | None = None
        self._input.raise_requested.connect(self.raise_bet)
        self._input.typing_requested.connect(self._start_typing)
        self._input.spot_requested.connect(self._add_spot)
        self._input.changed.connect(shell.presenter.refresh)  # The actions are of the chosen bet.
        scene.drawn.connect(self._place_entry)
        engine.happened.connect(self._remember)
        shell.modes.about_to_switch.connect(self._stop_typing)

    def actions(self) -> Iterator[Action]:
        def bet_action(
            name: str, text: Message, key: str, run: Callable[[], None], can: Callable[[], object]
        ) -> Action:
            state = partial(self._state, can)
            return Action(name, text, run, ("menuMove", 1), key, scope=BLACKJACK, state=state)

        typing = partial(self._start_typing, "")
        yield bet_action("actionBet", Message("Type a &Bet"), "B", typing, lambda: True)
        yield bet_action(
            "actionClearBet", Message("C&lear Bet"), "Del", self._clear, self._can_clear
        )._replace(label=Message("Clear"), tip=Message("Take the bet back, to sit the round out"))
        yield bet_action(
            "actionUndoBet", Message("&Undo Bet"), "U", self._undo_last, lambda: self._undo
        )._replace(label=Message("Undo"), tip=Message("Take back the last change to a bet"))
        yield bet_action(
            "actionDoubleBet", Message("Bet T&wice as Much"), "W", self._double, self._can_double
        )._replace(label=Message("×2"), tip=Message("Bet twice as much"))
        yield bet_action(
            "actionRepeatBet", Message("R&epeat Bet"), "E", self._repeat, self._can_repeat
        )._replace(label=Message("Repeat"), tip=Message("Bet the same as in the last round"))
        yield bet_action(
            "actionBetOnAll",
            Message("Same Be&t on All Spots"),
            "L",
            self._bet_on_all,
            lambda: len(self._own_spots) > 1,
        )._replace(tip=Message("Put the chosen bet on each of your spots"))
        yield bet_action(
            "actionStrategyBet",
            Message("Bet by &My Strategy"),
            "M",
            self._bet_by_strategy,
            lambda: advised_bet(self._shell),
        )._replace(tip=Message("Put the bet that the status bar gives on each of your spots"))
        yield bet_action(
            "actionAddSpot",
            Message("Play &Another Spot"),
            "A",
            partial(self._add_spot, is_first=False),
            lambda: not self._engine.game.spot_refusal(),
        )
        yield bet_action(
            "actionBuyIn",
            Message("Bu&y In"),
            "Y",
            self._buy_in,
            lambda: broke_people(self._engine.game.snapshot()),
        )._replace(tip=Message("Take more play chips. They cost nothing"))

    def raise_bet(self, change: int) -> None:
        self._finish_or_drop_typing()
        spot, side_bet = self._input.place
        if (
            side_bet
            and change > 0
            and (reason := self._engine.game.bet_refusal(spot, CHIP, side_bet))
        ):
            self._explain(str(reason))
        else:
            self._change(partial(self._engine.change_bet, spot, change, side_bet))

    def confirm_bets(self) -> bool:
        """Place any bet that is being typed, or else go back to it and return False."""
        if not (is_placed := self._finish_typing()):
            self._entry.setFocus()
        return is_placed

    def _finish_typing(self) -> bool:
        if (place := self._typing_at) is None:
            return True
        game = self._engine.game
        try:
            amount = parse_amount(self._entry.text(), game.table.rules.min_bet)
            problem = str(game.bet_refusal(place.spot, amount, place.side_bet) or "")
        except GameError as error:
            problem = str(error)
        if problem:
            self._explain(problem)
            self._entry.selectAll()
            return False
        self._stop_typing()
        self._set_bet(place, amount)
        return True

    def _explain(self, problem: str) -> None:
        self._input.set_problem(as_sentence(problem))
        self._shell.view.announce(self._input.problem)

    # The actions

    def _state(self, can: Callable[[], object], state: TableState) -> ActionState:
        mode = state.blackjack
        is_open = not (state.is_busy or mode.change_refusal()) and self._input.spot < len(
            self._bets
        )
        has_bets = mode.game.table.rules.betting
        refusal = mode.change_refusal() if has_bets else Message("this table has no betting")
        return ActionState(
            is_open and bool(can()), visible=has_bets, refusal=None if state.is_busy else refusal
        )

    def _can_clear(self) -> bool:
        if self._input.side_bet:
            return bool(self._amount)
        return self._is_playing or len(self._own_spots) > 1

    def _clear(self) -> None:
        """Empty the chosen circle, or give up an extra spot that is already empty."""
        self._stop_typing()
        if self._is_playing:
            self._set_bet(self._input.place, 0)
        else:
            self._undo.clear()
            self._engine.remove_spot(self._input.spot)

    def _undo_last(self) -> None:
        self._stop_typing()
        self._engine.set_bets(*columns(self._undo.pop()))

    def _can_double(self) -> bool:
        (spot, side_bet), amount = self._input.place, self._amount
        return bool(amount) and not self._engine.game.bet_refusal(spot, amount + CHIP, side_bet)

    def _double(self) -> None:
        self._finish_or_drop_typing()
        self.raise_bet(self._amount)

    def _can_repeat(self) -> bool:
        bets = self._repeated
        return bets != self._bets and not self._engine.game.bets_refusal(*columns(bets))

    def _repeat(self) -> None:
        self._stop_typing()
        self._set_bets(self._repeated)

    def _bet_on_all(self) -> None:
        if self.confirm_bets():
            place = self._input.place
            self._set_own_bets(self._amount, place.side_bet)
            if place.side_bet:  # The choice has gone to the first spot that changed.
                self._input.choose(place)

    def _bet_by_strategy(self) -> None:
        self._stop_typing()
        if bet := advised_bet(self._shell):
            self._set_own_bets(bet)

    def _set_own_bets(self, amount: int, side_bet: str | None = None) -> None:
        bets, own = enumerate(self._bets), self._own_spots
        self._set_bets([bet.changed(amount, side_bet) if n in own else bet for n, bet in bets])

    def _add_spot(self, is_first: bool) -> None:
        self._finish_or_drop_typing()
        self._undo.clear()
        self._input.side_bet = None
        self._engine.add_spot(self._input.player, first=is_first)

    def _buy_in(self) -> None:
        self._undo.clear()
        self._engine.buy_in()

    # The bets

    @property
    def _is_playing(self) -> bool:
        """Whether the chosen spot has a bet, or waits for its player to buy in."""
        game = self._engine.game
        player, bets = game.spots[self._input.spot]
        is_waiting = player.is_broke(game.table.rules) and not bets.sits_out
        return is_waiting or bool(self._bets[self._input.spot].main)

    @property
    def _bets(self) -> Bets:
        return [SpotBet.of(stake.bet, stake.side_bets) for stake in self._engine.game.stakes]

    @property
    def _amount(self) -> int:
        """What is in the chosen circle."""
        return amount_on(self._engine.game.stakes[self._input.spot], self._input.side_bet)

    @property
    def _own_spots(self) -> list[int]:
        """The spots of the player whose bet is chosen."""
        owners = [player for player, _ in self._engine.game.spots]
        return [n for n, owner in enumerate(owners) if owner is owners[self._input.spot]]

    @property
    def _repeated(self) -> Bets:
        player, _ = self._engine.game.spots[self._input.spot]
        last = dict(zip(self._own_spots, self._last_round.get(player.id, ()), strict=False))
        return [last.get(spot, bet) for spot, bet in enumerate(self._bets)]

    def _set_bet(self, place: BetPlace, amount: int) -> None:
        if place.side_bet:
            self._change(partial(self._engine.set_side_bet, place.spot, place.side_bet, amount))
        else:
            self._change(partial(self._engine.set_bet, place.spot, amount))

    def _set_bets(self, bets: Bets) -> None:
        self._change(partial(self._engine.set_bets, *columns(bets)))

    def _change(self, command: Callable[[], None]) -> None:
        before = self._bets
        command()
        if self._bets != before:
            self._undo = [*self._undo[-_MAX_UNDONE:], before]
            self._shell.presenter.refresh()

    def _remember(self, events: list[Event]) -> None:
        if self._typing_at is None:
            self._clear_problem()
        for event in events:
            if event.kind is not EventKind.CHANGED:
                self._undo.clear()
            if event.kind is EventKind.SEATED:
                self._stop_typing()
                self._last_round.clear()
            if event.kind in (EventKind.SEATED, EventKind.BETS_PLACED):
                self._last_round |= first_bets(event.snapshot)
                self._input.side_bet = None  # The next chip is most likely for the main bet.

    # Typing

    @cached_property
    def _entry(self) -> BetEntry:
        entry = BetEntry(self._shell.view.viewport())
        entry.entered.connect(self._finish_typing)
        entry.left.connect(self._finish_typing)
        entry.cancelled.connect(self._stop_typing)
        entry.textEdited.connect(self._clear_problem)
        return entry

    def _start_typing(self, typed: str) -> None:
        if not self._input.is_open:
            return
        self._typing_at = self._input.place
        self._place_entry()
        self._entry.setText(typed or chips_text(self._amount))
        self._entry.show()
        self._entry.setFocus()
        if not typed:
            self._entry.selectAll()

    def _place_entry(self) -> None:
        if self._typing_at == self._input.place and self._input.is_open:
            spot, side_bet = self._input.place
            self._entry.place(self._scene.layout.spots[spot].next_circle(side_bet))
        else:
            self._stop_typing()

    def _finish_or_drop_typing(self) -> None:
        self._finish_typing()
        self._stop_typing()

    def _stop_typing(self) -> None:
        if self._typing_at is not None:
            self._typing_at = None
            if self._entry.hasFocus():
                self._shell.view.setFocus()
            self._entry.hide()
            self._clear_problem()

    def _clear_problem(self) -> None:
        self._input.set_problem("")
