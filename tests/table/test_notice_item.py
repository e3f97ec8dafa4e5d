"""How the plaque breaks its lines."""

from PySide6.QtGui import QFontMetricsF

from game21_qt.table.notice_item import SEPARATOR, break_lines
from game21_qt.table.style import label_font


def test_a_line_breaks_between_parts_and_keeps_an_amount_with_its_name(qapp):
    metrics, fits = QFontMetricsF(label_font(14)), f"Hand: +15{SEPARATOR}21+3: +200"
    text = f"{fits}{SEPARATOR}Buster: +10"
    assert break_lines(text, metrics, metrics.horizontalAdvance(text)) == text
    assert break_lines(text, metrics, metrics.horizontalAdvance(text) - 1) == f"{fits}\nBuster: +10"
