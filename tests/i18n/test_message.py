import pickle
from gettext import NullTranslations

import pytest

from game21_qt.errors import GameError
from game21_qt.i18n import message
from game21_qt.i18n.message import Message, Plural, as_sentence, tr, trn
from game21_qt.i18n.numbers import format_number


class German(NullTranslations):
    def gettext(self, text):
        return {"{name} wins {chips}": "{chips} gewinnt {name}"}[text]

    def ngettext(self, text, plural, count):
        return "{count} Blatt" if count == 1 else "{count} Blätter"


def test_a_message_is_put_into_words_only_when_it_is_shown(monkeypatch):
    kept = Message("{name} wins {chips}", name="Ann", chips=1500)
    assert str(kept) == "Ann wins 1,500"
    monkeypatch.setattr(message, "_translations", NullTranslations())
    message.install_translations(German())
    assert str(kept) == "1,500 gewinnt Ann"
    assert [trn("{count} hand", "{count} hands", n) for n in (1, 1.5)] == ["1 Blatt", "1.5 Blätter"]


@pytest.mark.parametrize(("count", "text"), [(0, "0 decks"), (1, "1 deck"), (1.5, "1.5 decks")])
def test_plurals(count, text):
    assert trn("{count} deck", "{count} decks", count) == text


def test_a_players_braces_stay_text():
    assert tr("{name} wins", name="{name} {0} %s") == "{name} {0} %s wins"


def test_an_error_keeps_its_message_on_the_way_from_a_worker():
    error = GameError(
        Message("cannot split: {why}", why=Plural("{count} hand", "{count} hands", 4))
    )
    back = pickle.loads(pickle.dumps(error))
    assert back.message == error.message
    assert as_sentence(back) == "Cannot split: 4 hands."


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (-1234567, "", "−1,234,567"),
        (2**64 - 1, "", "18,446,744,073,709,551,615"),
        (-0.00001, "+.2f", "+0.00"),
        (2, ".1f", "2.0"),
        (0.666, ".0%", "67%"),
    ],
)
def test_numbers(value, spec, text):
    assert format_number(value, spec) == text


def test_more_values_keep_a_plural():
    message = Plural("{count} hand for {name}", "{count} hands for {name}", 3)
    assert str(message.with_values(name="Al")) == "3 hands for Al"
    assert "name" not in message.values


def test_an_error_has_its_reason_as_text_and_crosses_to_another_process():
    error = GameError(Message("no {thing}", thing="cards"))
    assert error.args == ("no cards",)
    assert pickle.loads(pickle.dumps(error)).message == error.message


def test_a_message_that_lacks_a_value_still_has_a_repr():
    assert repr(Message("{name} has {total}", total=21)) == (
        "<Message '{name} has {total}' {'total': 21}>"
    )
