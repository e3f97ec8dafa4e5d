"""The application's colour theme: a palette, and a style sheet made from its tokens."""

from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from game21_qt.assets import resource_path
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.colours import is_dark, mix, tokens

_Role = QPalette.ColorRole


def apply_theme(name: str) -> None:
    """Give the whole application the theme "game21", or with "system" the system's palette."""
    _theme_switcher().switch_to(name)


def follow_theme_preference(settings: Settings) -> None:
    """Apply the preferred theme, at once and whenever the preference changes."""
    apply_theme(settings.preferences.theme)
    settings.changed.connect(lambda preferences: apply_theme(preferences.theme))


def game21_palette() -> QPalette:
    """Return the game's own palette: near-black green, warm white and gold."""
    palette = QPalette(QColor("#1c3329"), QColor("#0a1712"))
    palette.setColor(_Role.Base, QColor("#10231b"))
    palette.setColor(_Role.Text, QColor("#f4eee0"))
    colours = tokens(palette)
    texts = (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.HighlightedText)
    for colour, roles in (
        (colours.text, (*texts, _Role.ToolTipText, _Role.BrightText)),
        (colours.muted, (_Role.PlaceholderText,)),
        (colours.raised, (_Role.Button, _Role.AlternateBase, _Role.ToolTipBase)),
        (colours.border, (_Role.Light, _Role.Midlight, _Role.Mid, _Role.Dark)),
        (colours.selection, (_Role.Highlight,)),
        (colours.accent, (_Role.Accent, _Role.Link, _Role.LinkVisited)),
    ):
        for role in roles:
            palette.setColor(role, colour)
    for role in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, role, colours.disabled)
    return palette


def _style_sheet(palette: QPalette) -> str:
    colours = tokens(palette)
    named = colours._asdict() | {
        "hover": mix(colours.raised, colours.text, 0.08),
        "outline": mix(colours.border, colours.text, 0.3),
        "accent_hover": mix(colours.accent, colours.text, 0.35),
        "accent_pressed": mix(colours.accent, colours.on_accent, 0.12),
    }
    return Template(resource_path("theme/style.qss").read_text(encoding="utf-8")).substitute(
        {name: colour.name() for name, colour in named.items()},
        images=resource_path("theme").as_posix(),
        scheme="dark" if is_dark(palette) else "light",
    )


class _ThemeSwitcher(QObject):
    """Sets the palette, and remakes the style sheet whenever we or the system change it."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._application = application
        self._name = ""
        application.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
        application.paletteChanged.connect(self._update_style_sheet)

    def switch_to(self, name: str) -> None:
        if name == self._name:
            return
        self._name, is_ours = name, name == "game21"
        scheme = Qt.ColorScheme.Dark if is_ours else Qt.ColorScheme.Unknown
        self._application.styleHints().setColorScheme(scheme)  # For the title bar.
        # A palette with no role set gives every role back to the system.
        self._application.setPalette(game21_palette() if is_ours else QPalette())
        self._update_style_sheet()

    def _update_style_sheet(self) -> None:
        sheet = _style_sheet(self._application.palette())
        if sheet != self._application.styleSheet():
            self._application.setStyleSheet(sheet)


@cache
def _theme_switcher() -> _ThemeSwitcher:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return _ThemeSwitcher(application)
