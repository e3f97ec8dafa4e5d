"""The kinds of rule: how each is checked, parsed and put into words.

Every field of `Rules` is declared with one of these descriptors.
"""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, NamedTuple

from game21_qt.cards.number_parser import NumberError, read_share, read_whole, without_currency
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message

# Is given an object with an attribute for each rule, whose values may not yet go together.
Condition = Callable[[Any], bool]

_MAX_LISTED = 10
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class RuleGroup(Enum):
    """The heading under which a rule is shown."""

    DEALER = Message("Dealer")
    SHOE = Message("Shoe")
    CHIPS = Message("Chips")
    MOVES = Message("Moves")
    GAME = Message("Game")
    SIDE_BETS = Message("Side bets")
    RARE = Message("Rarer rules")


class Requirement(NamedTuple):
    """What a value needs of the other rules. The refusal may list the offenders as `{rules}`."""

    is_met: Condition
    hint: Message  # A few words, to stand beside what is greyed out.
    refusal: Message


class Premise(NamedTuple):
    """What must hold of the other rules for a rule to have any effect."""

    is_met: Condition
    hint: Message


class Option(NamedTuple):
    """One of the values that a rule offers by name."""

    label: Message
    help: Message | None = None
    needs: tuple[Requirement, ...] = ()


class RuleDescriptor:
    """All that is known of one rule, apart from its effect on play.

    Any value but the default is refused unless its `needs` are met. Unless its `premises` hold,
    any value is allowed but has no effect. `short_name` stands for the key in a refusal.
    """

    key: str
    default: Any
    options: Mapping[Any, Option] = {}

    def __init__(
        self,
        group: RuleGroup,
        label: Message,
        help: Message | None = None,
        *,
        needs: tuple[Requirement, ...] = (),
        premises: tuple[Premise, ...] = (),
        short_name: str = "",
    ) -> None:
        self.group, self.label, self.help = group, label, help
        self.needs, self.premises, self.short_name = needs, premises, short_name

    def bind(self, key: str, default: object) -> "RuleDescriptor":
        """Take the name and the default of the field that this describes, and return self."""
        self.key, self.default = key, default
        return self

    def checked(self, value: object) -> Any:
        """Return `value` in the rule's own type, or raise `GameError` if it is not allowed."""
        if (accepted := self._accept(value)) is None:
            raise GameError(self._refusal_of(value))
        return accepted

    def parse(self, value: object) -> Any:
        """Like `checked`, but `value` may also be text, as typed."""
        if isinstance(value, float) and not value.is_integer():
            return self.checked(value)  # As text, 1.125 would be over a thousand.
        try:
            accepted = self._accept(self._from_text(str(value).strip().lower()))
        except NumberError as error:
            raise error.explaining(self._refusal_of(value)) from None
        return self.checked(value) if accepted is None else accepted

    def applies(self, rules: object) -> bool:
        """Return whether this rule can be changed to any effect, given the others."""
        return self.obstacle(rules) is None

    def obstacle(self, rules: object) -> Message | None:
        """Return in a few words why this rule does not apply, or None if it does."""
        conditions: tuple[Requirement | Premise, ...] = (*self.needs, *self.premises)
        return next((each.hint for each in conditions if not each.is_met(rules)), None)

    def unmet_need(self, value: object, rules: object) -> Requirement | None:
        """Return the first thing that `value` needs of the other rules and does not get."""
        if value != self.default:
            option = self.options.get(value)
            for need in self.needs + option.needs if option else self.needs:
                if not need.is_met(rules):
                    return need
        return None

    @property
    def listed_values(self) -> list[Any]:
        """Every value, or none if they are too many for a list."""
        return list(self.options)

    def value_text(self, value: Any) -> Message:
        """Return a value in words, such as "3 to 2"."""
        return self.options[value].label if self.options else Message("{number}", number=value)

    def describe(self, value: object) -> Message:
        """Return the rule's label with a value, such as "Decks: 6"."""
        return Message("{rule}: {value}", rule=self.label, value=self.value_text(value))

    def _refusal_of(self, value: object) -> Message:
        return self._refusal().with_values(key=self.key, value=quoted(value))

    def _accept(self, value: object) -> Any:
        """Return `value` in the rule's own type, or None if it is not allowed."""
        raise NotImplementedError

    def _from_text(self, text: str) -> object:
        raise NotImplementedError

    def _refusal(self) -> Message:
        """Return what is allowed, as a message that still lacks `{key}` and `{value}`."""
        raise NotImplementedError


class Switch(RuleDescriptor):
    """A rule that is true or false."""

    @property
    def listed_values(self) -> list[Any]:
        return [False, True]

    def value_text(self, value: Any) -> Message:
        return Message("Yes") if value else Message("No")

    def _accept(self, value: object) -> bool | None:
        return value if isinstance(value, bool) else None

    def _from_text(self, text: str) -> object:
        return _TRUTH.get(text)

    def _refusal(self) -> Message:
        return Message("{key} must be true or false, not {value}")


class Choice(RuleDescriptor):
    """A rule that has one of a few values: the members of a `StrEnum`, or whole numbers."""

    def __init__(self, *args: Any, options: Mapping[Any, Option], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.options = options
        self._by_value = {value: value for value in options}

    def _accept(self, value: object) -> Any:
        is_plain = isinstance(value, str) or type(value) is int
        return self._by_value.get(value) if is_plain else None

    def _from_text(self, text: str) -> object:
        return read_whole(text) if isinstance(self.default, int) else text

    def _refusal(self) -> Message:
        choices = ", ".join(map(str, self.options))
        return Message("{key} must be one of {choices}, not {value}", choices=choices)


class WholeNumber(RuleDescriptor):
    """A rule that is a whole number from `low` to `high`. `options` may name every one."""

    def __init__(
        self,
        *args: Any,
        low: int,
        high: int,
        options: Mapping[int, Option] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.low, self.high, self.options = low, high, options or {}

    @property
    def listed_values(self) -> list[Any]:
        values = range(self.low, self.high + 1)
        return list(values) if len(values) <= _MAX_LISTED else []

    def _accept(self, value: object) -> int | None:
        return value if type(value) is int and self.low <= value <= self.high else None

    def _from_text(self, text: str) -> object:
        return read_whole(without_currency(text))

    def _refusal(self) -> Message:
        return Message(
            "{key} must be a whole number from {low} to {high}, not {value}",
            low=self.low,
            high=self.high,
        )


class Share(RuleDescriptor):
    """A rule that is a fraction from `low` to `high`, or else 0, which is called `zero`."""

    def __init__(self, *args: Any, low: float, high: float, zero: Message, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.low, self.high, self.zero = low, high, zero

    def value_text(self, value: Any) -> Message:
        return Message("{percent:g}%", percent=100 * value) if value else self.zero

    def _accept(self, value: object) -> float | None:
        if isinstance(value, bool) or not isinstance(value, int | float):
            return None
        return float(value) if value == 0 or self.low <= value <= self.high else None

    def _from_text(self, text: str) -> object:
        return 0 if text == str(self.zero).lower() else read_share(text)

    def _refusal(self) -> Message:
        return Message(
            "{key} must be 0, or from {low} to {high}, not {value}", low=self.low, high=self.high
        )
