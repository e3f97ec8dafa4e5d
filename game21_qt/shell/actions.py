"""The actions that features offer, and the QActions made from them."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from game21_qt.i18n.message import Message, as_sentence, tr
from game21_qt.shell.state import TableState


class Bar(Enum):
    """Where an action's button goes."""

    TOOLBAR = auto()
    TOOLBAR_END = auto()
    RAIL_END = auto()


class ActionState(NamedTuple):
    """How an action appears now."""

    enabled: bool = True
    visible: bool = True
    checked: bool = False
    label: Message | None = None  # For its button, in place of the usual one.
    refusal: Message | None = None  # Why it is disabled, for its tooltip and its key.
    tip: Message | None = None  # In place of the usual one.


class Action(NamedTuple):
    """A command, with its place in the menus and the rule for when it is available."""

    name: str  # The QAction's object name.
    text: Message
    run: Callable[[], object] | None = None
    menu: tuple[str, int] | None = None  # The menu's object name, and the group within it.
    shortcut: str = ""
    bar: Bar | None = None
    icon: str = ""  # A file in `resources/icons`.
    label: Message | None = None  # For its button, where `text` is too long.
    tip: Message | None = None
    scope: str | None = None  # If given, it works only while a mode of this scope is on view.
    state: Callable[[TableState], ActionState] | None = None
    checkable: bool = False
    fill_menu: Callable[[QMenu], object] | None = None  # Makes it a submenu, filled as it opens.
    role: QAction.MenuRole | None = None
    other_shortcuts: tuple[str, ...] = ()  # They work too, but are not shown.


class ActionRegistry:
    """Makes a QAction for each `Action`, and keeps the menus in order."""

    def __init__(self, window: QMainWindow, menus: Mapping[str, QMenu]) -> None:
        self._window, self._menus = window, menus
        self._entries: dict[str, tuple[Action, QAction]] = {}
        self._applied: dict[str, ActionState] = {}
        self._group_ends: dict[tuple[str, int], QAction] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._entries[name][1]

    def add(self, action: Action) -> QAction:
        made = self._make_submenu(action) if action.fill_menu else QAction(self._window)
        made.setObjectName(action.name)
        made.setText(str(action.text))
        made.setAutoRepeat(False)
        made.setCheckable(action.checkable)
        if action.scope:  # Its mode may be made, and then not started.
            made.setVisible(False)
            made.setEnabled(False)
        made.setProperty("isScoped", action.scope is not None)
        made.setProperty("iconName", action.icon)
        if action.shortcut:
            made.setShortcuts([QKeySequence(k) for k in (action.shortcut, *action.other_shortcuts)])
        if action.role:
            made.setMenuRole(action.role)
        if action.menu:
            self._menus[action.menu[0]].insertAction(self._group_end(action.menu), made)
        else:
            self._window.addAction(made)
        if action.run:
            made.triggered.connect(lambda: self._run(action))
        self._entries[action.name] = action, made
        return made

    def apply(self, table: TableState) -> bool:
        """Enable, show, check and label every action. Return whether any has changed."""
        before = dict(self._applied)
        for name, (action, made) in self._entries.items():
            if self._applied.get(name) != (state := _state_of(action, table)):
                self._applied[name] = state
                made.setVisible(state.visible)
                made.setEnabled(state.enabled and state.visible)
                made.setChecked(state.checked)
                if label := state.label or action.label:
                    made.setIconText(str(label))
                if action.tip:
                    made.setToolTip(_tooltip(state.tip or action.tip, made, state.refusal))
        if self._applied == before:
            return False
        for menu in self._menus.values():
            items = (item for item in menu.actions() if not item.isSeparator())
            menu.menuAction().setVisible(any(item.isVisible() for item in items))
        return True

    def refusal(self, keys: QKeySequence, table: TableState) -> Message | None:
        """Return why `keys` do nothing now, or None if they are no disabled action's here."""
        for action, made in self._entries.values():
            is_here = action.scope in (None, table.mode.scope)
            if is_here and keys in made.shortcuts() and not made.isEnabled():
                name = made.iconText().rstrip("…")
                unexplained = Message("“{action}” cannot be used now", action=name)
                return _state_of(action, table).refusal or unexplained
        return None

    def _run(self, action: Action) -> None:
        assert action.run
        if action.checkable:  # Qt has just toggled it, but only the state may.
            self[action.name].setChecked(self._applied[action.name].checked)
        action.run()

    def _make_submenu(self, action: Action) -> QAction:
        menu, fill = QMenu(self._window), action.fill_menu
        assert fill
        menu.setObjectName(action.name.replace("action", "menu"))
        menu.aboutToShow.connect(lambda: fill(menu))
        return menu.menuAction()

    def _group_end(self, group: tuple[str, int]) -> QAction:
        """Return the separator that follows a group. Qt hides any that is left at the end."""
        if group not in self._group_ends:
            name, menu = group[0], self._menus[group[0]]
            earlier = [each for each in self._group_ends if each[0] == name and each < group]
            items = menu.actions()
            place = items.index(self._group_ends[max(earlier)]) + 1 if earlier else 0
            is_last = place == len(items)
            end = menu.addSeparator() if is_last else menu.insertSeparator(items[place])
            self._group_ends[group] = end
        return self._group_ends[group]


def key_name(action: QAction) -> str:
    """Return an action's shortcut as this system writes it."""
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def _state_of(action: Action, table: TableState) -> ActionState:
    if action.scope not in (None, table.mode.scope):
        return ActionState(enabled=False, visible=False)
    state = action.state(table) if action.state else ActionState()
    if action.scope and not table.is_on_view:
        return state._replace(enabled=False, refusal=Message("go back to the table first"))
    return state


def _tooltip(tip: Message, action: QAction, refusal: Message | None) -> str:
    key = key_name(action)
    lines = [tr("{tip} ({key})", tip=tip, key=key) if key else str(tip)]
    if refusal:
        lines.append(tr("Not now. {reason}", reason=as_sentence(refusal)))
    return "\n".join(lines)
