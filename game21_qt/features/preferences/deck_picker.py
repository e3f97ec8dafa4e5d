"""Choosing the cards. A theme goes on the felt as soon as its preview shows that it can."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from game21_qt.blackjack.commentary import plural
from game21_qt.features.preferences.deck_list import THUMBNAIL_CODES, THUMBNAIL_WIDTH
from game21_qt.features.preferences.deck_preview import LARGE_WIDTH
from game21_qt.features.preferences.portrait import forget_portrait, keep_portrait, our_deck
from game21_qt.features.preferences.ui_deck_picker import Ui_ThemePicker
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.shell.widgets.file_choosers import file_chooser
from game21_qt.table.themes.catalogue import OUR_DECK, installed_themes, theme_at
from game21_qt.table.themes.decks import PictureDeck
from game21_qt.table.themes.loader import DrawnTheme, ThemeLoader
from game21_qt.table.themes.names import BACK, FACE_CODES
from game21_qt.table.themes.reading import IMAGE_SUFFIXES, SVG_SUFFIXES

_MAX_ADDED = 8


class ThemePicker(QDialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self.ui = ui = Ui_ThemePicker()
        ui.setupUi(self)
        self.resize(self.size().boundedTo(self.screen().availableSize() * 0.94))
        self._loader = ThemeLoader(self)
        self._ours, _ = our_deck(settings)
        self._is_previewing = False

        now = settings.preferences
        installed = installed_themes()
        known = {theme.path for theme in installed}
        added = [path for path in now.added_cards.split("\n") if _exists(path)]
        chosen = [theme_at(path) for path in (*added, now.cards) if path not in known]
        for theme in (OUR_DECK, *chosen, *installed):
            ui.themes.add(theme)
        self._unpictured = ui.themes.paths[1:]
        ui.themes.illustrate("", self._ours)
        ui.preview.felt = now.felt
        ui.fourColour.setChecked(now.four_colour)
        ui.themes.select(now.cards)
        self._preview()

        ui.themes.currentItemChanged.connect(self._preview)
        ui.fourColour.toggled.connect(self._set_four_colour)
        ui.addFolder.clicked.connect(self._choose_folder)
        ui.addFile.clicked.connect(self._choose_file)
        ui.choosePicture.clicked.connect(self._choose_picture)
        ui.removePicture.clicked.connect(self._remove_picture)
        self.finished.connect(self._finish)

    def _preview(self) -> None:
        ui, path = self.ui, self.ui.themes.path
        ui.ourOptions.setVisible(not path)
        self._is_previewing = bool(path)
        if path:
            ui.preview.show_message("Drawing the cards…")
            self._remark("")
            self._loader.draw(path, round(LARGE_WIDTH * self.devicePixelRatioF()), self._show)
        else:
            self._settings.change(cards="")
            self._show_ours()
            self._picture_next()

    def _show_ours(self) -> None:
        ui = self.ui
        self._ours, problem = our_deck(self._settings)
        ui.themes.illustrate("", self._ours)
        ui.removePicture.setEnabled(bool(self._settings.preferences.picture))
        if not ui.themes.path:
            ui.preview.show_deck(self._ours, {})
            self._remark(f"Choose your picture again: {problem}" if problem else "", bad=True)

    def _show(self, drawn: DrawnTheme) -> None:
        self._label(drawn)
        if drawn.path != self.ui.themes.path:
            return
        self._is_previewing = False
        if drawn.failure:
            self.ui.preview.show_message("These cards cannot be used")
            self._remark(f"Not used: {drawn.failure}", bad=True)
            return
        self.ui.preview.show_deck(PictureDeck(drawn.pictures, self._ours), drawn.flaws)
        if drawn.flaws:
            self._remark(f"The marked cards come from our deck. {drawn.explain_flaws()}", bad=True)
        elif BACK not in drawn.pictures:
            self._remark("These cards have no back of their own, so they use ours.")
        else:
            self._remark(drawn.path)
        self._settings.change(cards=drawn.path)
        self._settings.cards_previewed.emit(drawn)

    def _label(self, drawn: DrawnTheme) -> None:
        """Give a theme its thumbnail and any warning, and go on to the next without one."""
        themes, count = self.ui.themes, len(drawn.flaws)
        if drawn.failure or count >= len(FACE_CODES):
            themes.warn(drawn.path, "cannot be used")
        else:
            themes.warn(drawn.path, f"{plural(count, 'card')} replaced" if count else "")
            themes.illustrate(drawn.path, PictureDeck(drawn.pictures, self._ours))
        if drawn.path in self._unpictured:
            self._unpictured.remove(drawn.path)
        self._picture_next()

    def _picture_next(self) -> None:
        if self._unpictured and not self._loader.busy:
            width = round(THUMBNAIL_WIDTH * self.devicePixelRatioF())
            self._loader.draw(self._unpictured[0], width, self._label, THUMBNAIL_CODES)

    def _remark(self, text: str, *, bad: bool = False) -> None:
        label = self.ui.remark
        if bad:
            label.show_problem(text.removesuffix("."))
        else:
            label.show_remark(text)

    def _finish(self) -> None:
        self._loader.stop()
        if self._is_previewing:
            self._settings.change(cards=self.ui.themes.path)

    def _add(self, path: str) -> None:
        earlier = self._settings.preferences.added_cards.split("\n")
        added = [each for each in dict.fromkeys((path, *earlier)) if each]
        self._settings.change(added_cards="\n".join(added[:_MAX_ADDED]))
        themes = self.ui.themes
        themes.add(theme_at(path), row=1)
        if themes.path == path:
            self._preview()
        else:
            themes.select(path)

    def _choose_folder(self) -> None:
        chooser = file_chooser(self, "Choose a Folder of Card Images")
        chooser.setFileMode(QFileDialog.FileMode.Directory)
        chooser.fileSelected.connect(self._add)
        open_dialog(chooser)

    def _choose_file(self) -> None:
        self._ask_for_file("Choose a Deck", "KDE and GNOME decks", SVG_SUFFIXES, self._add)

    def _choose_picture(self) -> None:
        suffixes = (*IMAGE_SUFFIXES, *SVG_SUFFIXES)
        self._ask_for_file("Choose a Picture", "Pictures", suffixes, self._read_picture)

    def _ask_for_file(
        self, title: str, kind: str, suffixes: tuple[str, ...], then: Callable[[str], None]
    ) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes)
        chooser = file_chooser(self, title, f"{kind} ({patterns})")
        chooser.setOption(QFileDialog.Option.HideNameFilterDetails)
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
        chooser.fileSelected.connect(then)
        open_dialog(chooser)

    def _read_picture(self, path: str) -> None:
        self._remark("Reading the picture…")
        self._loader.make_portrait(path, self._keep_picture)

    def _keep_picture(self, png: bytes | str) -> None:
        if isinstance(png, str):
            self._remark(f"The picture was not changed: {png}", bad=True)
        else:
            keep_portrait(self, self._settings, png)
            self._show_ours()
        self._picture_next()

    def _remove_picture(self) -> None:
        forget_portrait(self._settings)
        self._show_ours()

    def _set_four_colour(self, four_colour: bool) -> None:
        self._settings.change(four_colour=four_colour)
        self._show_ours()


def _exists(path: str) -> bool:
    try:
        return Path(path).exists()
    except OSError:
        return False
