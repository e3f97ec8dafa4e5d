"""Dates and times as a player reads them."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from game21_qt.i18n.message import tr

_RECENT_DAYS = 90  # So that in January, last week does not look long ago.


def needs_year(date: QDate, today: QDate) -> bool:
    return date.year() != today.year() and not 0 <= date.daysTo(today) <= _RECENT_DAYS


def when_text(seconds: int) -> str:
    """Return a Unix time as a date, with the time of day or else the year."""
    moment, today, locale = QDateTime.fromSecsSinceEpoch(seconds), QDate.currentDate(), QLocale()
    date = moment.date()
    if needs_year(date, today):
        return locale.toString(date, tr("d MMM yyyy"))
    twelve_hours = "a" in locale.timeFormat(QLocale.FormatType.ShortFormat).lower()
    clock = locale.toString(moment.time(), "h:mm AP" if twelve_hours else "HH:mm")
    if date == today:
        return tr("Today, {time}", time=clock)
    day = locale.toString(date, tr("d MMM"))
    return tr("{date}, {time}", date=day, time=clock)


def widest_when_text() -> str:
    """Return a text as wide as any from `when_text`, to size a column by."""
    return tr("30 May, 10:00 PM")
