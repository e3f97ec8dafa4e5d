"""The Chart action, and the chart's panel."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from game21_qt.i18n.message import Message
from game21_qt.shell.actions import Action, ActionState, Bar
from game21_qt.shell.feature import Feature
from game21_qt.shell.panels import PanelEntry
from game21_qt.shell.scope import BLACKJACK
from game21_qt.shell.state import TableState


class ChartFeature(Feature):
    """Opens and closes the chart beside the felt."""

    _is_open = False

    def panels(self) -> Iterator[PanelEntry]:
        yield PanelEntry(
            "chart",
            Message("Strategy Chart"),
            self._create_panel,
            self._is_shown,
            close=lambda: self._set_open(False),
            widths=(340, 860),
            share=0.33,  # At 1366 pixels: two columns, and the coach still fits beside them.
        )

    def actions(self) -> Iterator[Action]:
        yield Action(
            "actionChart",
            Message("&Strategy Chart"),
            self._toggle,
            ("menuLearn", 0),
            "Ctrl+K",
            Bar.RAIL_END,
            icon="chart",
            label=Message("Chart"),
            tip=Message("The best move for every hand at this table"),
            state=lambda state: ActionState(
                enabled=_is_allowed(state),
                checked=state.is_on_view and self._is_shown(state),
            ),
            checkable=True,
        )

    def _create_panel(self) -> QWidget:
        from game21_qt.features.chart.panel import ChartPanel

        return ChartPanel(self.engine, self.shell)

    def _is_shown(self, state: TableState) -> bool:
        return self._is_open and _is_allowed(state)

    def _toggle(self) -> None:
        self._set_open(not self.shell.actions["actionChart"].isChecked())
        self.shell.show_felt()

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        self.shell.presenter.refresh()


def _is_allowed(state: TableState) -> bool:
    return state.mode.scope == BLACKJACK and state.blackjack.allows_chart
