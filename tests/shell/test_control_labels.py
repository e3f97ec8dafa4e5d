"""What a screen reader is told of a control's label as the control takes the focus."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QWidget

from game21_qt.shell.control_labels import ControlLabels


@pytest.fixture
def form(qtbot):
    form = QWidget()
    qtbot.addWidget(form)
    ControlLabels(form)
    return form


def test_a_combo_box_is_labelled_before_any_screen_reader_starts(qapp, form, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: False)
    box = QComboBox(form)
    box.setAccessibleName("Table")
    qapp.focusChanged.emit(None, box)
    assert [(each.text(), each.buddy()) for each in form.findChildren(QLabel)] == [("Table", box)]


@pytest.mark.parametrize("is_listening", [False, True])
def test_a_label_is_sent_again_only_to_a_screen_reader(qapp, form, monkeypatch, is_listening):
    sent = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: is_listening)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: sent.append(event.type()))
    label, field = QLabel("&Name", form), QLineEdit(form)
    label.setBuddy(field)
    qapp.focusChanged.emit(None, field)
    assert set(sent) == ({QAccessible.Event.NameChanged} if is_listening else set())
