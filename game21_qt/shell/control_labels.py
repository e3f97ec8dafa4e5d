"""Makes up for two ways in which Qt's names for controls do not reach Orca."""

from typing import cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QWidget

_HIDDEN_LABEL = "hiddenLabel"


class ControlLabels(QObject):
    """Updates the label of each control as it takes the focus, in any window."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._update_label)

    def _update_label(self, _: QWidget | None, control: QWidget | None) -> None:
        if control is None or (parent := control.parentWidget()) is None:
            return
        if not (QAccessible.isActive() or isinstance(control, QComboBox)):
            return  # A combo box is labelled anyway, for a screen reader that starts later.
        siblings = parent.findChildren(QLabel, options=Qt.FindChildOption.FindDirectChildrenOnly)
        label = next((each for each in siblings if each.buddy() is control), None)
        if label is None and isinstance(control, QComboBox):
            # On Linux, Qt gives a combo box's choice in place of its name, but passes on a label.
            label = QLabel(parent, textFormat=Qt.TextFormat.PlainText)
            label.setObjectName(_HIDDEN_LABEL)
            label.hide()
            label.setBuddy(control)
            control.destroyed.connect(label.deleteLater)
        if label and label.objectName() == _HIDDEN_LABEL:
            label.setText(control.accessibleName())
        elif label:  # Orca may have kept its text, & and all, from before it had a buddy.
            QAccessible.updateAccessibility(QAccessibleEvent(label, QAccessible.Event.NameChanged))
