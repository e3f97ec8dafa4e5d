from datetime import date

import pytest
from PySide6.QtCore import QDate, QDateTime

from game21_qt.features.daily.wording import day_text
from game21_qt.shell.dates import when_text


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("2027-01-01", "Friday 1 January"),
        ("2026-12-31", "Thursday 31 December"),
        ("2026-01-05", "5 January 2026"),
        ("2028-01-01", "1 January 2028"),
    ],
)
def test_a_day_has_its_year_only_if_it_could_be_mistaken(qapp, code, text):
    assert day_text(code, date(2027, 1, 2)) == text


@pytest.mark.parametrize(("days", "has_year"), [(0, False), (89, False), (370, True)])
def test_a_recent_moment_has_its_time_in_place_of_its_year(qapp, days, has_year):
    day = QDate.currentDate().addDays(-days)
    text = when_text(QDateTime(day.startOfDay()).toSecsSinceEpoch())
    assert (str(day.year()) in text, ":" in text) == (has_year, not has_year)
