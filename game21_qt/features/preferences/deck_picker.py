"""The dialog that chooses the cards."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from game21_qt.features.preferences.deck_list import THUMBNAIL_CODES, THUMBNAIL_WIDTH
from game21_qt.features.preferences.deck_preview import LARGE_WIDTH, SAMPLES
from game21_qt.features.preferences.portrait import built_in_deck, delete_portrait, save_portrait
from game21_qt.features.preferences.ui_deck_picker import Ui_DeckPicker
from game21_qt.i18n.message import tr, trn
from game21_qt.shell.settings import Settings
from game21_qt.shell.widgets.dialogs import open_dialog
from game21_qt.shell.widgets.file_choosers import file_chooser
from game21_qt.table.style import Look
from game21_qt.table.themes.catalogue import installed_themes, theme_at
from game21_qt.table.themes.decks import PictureDeck
from game21_qt.table.themes.loader import DrawnTheme, ThemeLoader
from game21_qt.table.themes.names import BACK, FACE_CODES, codes_starting_with
from game21_qt.table.themes.reading import IMAGE_SUFFIXES, SVG_SUFFIXES

_MAX_ADDED = 8


class DeckPicker(QDialog):
    """Lists and previews the card themes. One is applied as soon as its preview has loaded."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self.ui = ui = Ui_DeckPicker()
        ui.setupUi(self)
        self._loader = ThemeLoader(self)
        self._built_in, _ = built_in_deck(settings)
        self._is_previewing = False

        preferences = settings.preferences
        installed = installed_themes()
        known = {theme.path for theme in installed}
        added = [path for path in preferences.added_cards.split("\n") if _exists(path)]
        chosen = [theme_at(path) for path in (*added, preferences.cards) if path not in known]
        for theme in (theme_at(""), *chosen, *installed):
            ui.themes.add(theme)
        self._without_thumbnail = ui.themes.paths[1:]
        ui.themes.set_thumbnail("", self._built_in)
        ui.preview.felt = preferences.look_of(Look()).felt
        ui.fourColour.setChecked(preferences.four_colour)
        ui.themes.select(preferences.cards)
        self._load_preview()

        ui.themes.currentItemChanged.connect(self._load_preview)
        ui.fourColour.toggled.connect(self._set_four_colour)
        ui.addFolder.clicked.connect(self._choose_folder)
        ui.addFile.clicked.connect(self._choose_file)
        ui.choosePicture.clicked.connect(self._choose_picture)
        ui.removePicture.clicked.connect(self._remove_picture)
        self.finished.connect(self._finish)

    def _load_preview(self) -> None:
        ui, path = self.ui, self.ui.themes.path
        ui.ourOptions.setVisible(not path)
        self._is_previewing = bool(path)
        if path:
            ui.preview.show_message(tr("Drawing the cards…"))
            self.ui.remark.show_remark("")
            width, codes = (
                round(LARGE_WIDTH * self.devicePixelRatioF()),
                codes_starting_with(SAMPLES),
            )
            self._loader.draw(path, width, self._show_preview, codes, self._show_part)
        else:
            self._settings.change(cards="")
            self._show_built_in()
            self._load_next_thumbnail()

    def _show_built_in(self) -> None:
        ui = self.ui
        self._built_in, problem = built_in_deck(self._settings)
        ui.themes.set_thumbnail("", self._built_in)
        ui.removePicture.setEnabled(bool(self._settings.preferences.picture))
        if not ui.themes.path:
            ui.preview.show_deck(self._built_in, {})
            ui.remark.show_problem(
                problem and tr("Choose your picture again: {reason}", reason=problem)
            )

    def _show_part(self, drawn: DrawnTheme) -> None:
        if drawn.path == self.ui.themes.path:
            if len(drawn.pictures) == 1:
                deck = PictureDeck(drawn.pictures, self._built_in)
                self.ui.preview.show_deck(deck, {}, drawn.pictures)
            self.ui.preview.update()

    def _show_preview(self, drawn: DrawnTheme) -> None:
        self._update_row(drawn)
        if drawn.path != self.ui.themes.path:
            return
        self._is_previewing = False
        if drawn.failure:
            self.ui.preview.show_message(tr("These cards cannot be used"))
            self.ui.remark.show_problem(tr("Not used: {reason}", reason=drawn.failure))
            return
        self.ui.preview.show_deck(PictureDeck(drawn.pictures, self._built_in), drawn.flaws)
        if drawn.flaws:
            text = tr("The marked cards come from our deck. {flaws}", flaws=drawn.explain_flaws())
            self.ui.remark.show_error(text)
        elif BACK not in drawn.pictures:
            self.ui.remark.show_remark(
                tr("These cards have no back of their own, so they use ours.")
            )
        else:
            self.ui.remark.show_remark(drawn.path)
        self._settings.change(cards=drawn.path)
        self._settings.cards_previewed.emit(drawn)

    def _update_row(self, drawn: DrawnTheme) -> None:
        """Give a theme its thumbnail and any warning, and go on to the next without one."""
        themes, count = self.ui.themes, len(drawn.flaws)
        if drawn.failure or count >= len(FACE_CODES):
            themes.set_warning(drawn.path, tr("cannot be used"))
        else:
            replaced = trn("{count} card replaced", "{count} cards replaced", count)
            themes.set_warning(drawn.path, replaced if count else "")
            themes.set_thumbnail(drawn.path, PictureDeck(drawn.pictures, self._built_in))
        if drawn.path in self._without_thumbnail:
            self._without_thumbnail.remove(drawn.path)
        self._load_next_thumbnail()

    def _load_next_thumbnail(self) -> None:
        if self._without_thumbnail and not self._loader.busy:
            width = round(THUMBNAIL_WIDTH * self.devicePixelRatioF())
            self._loader.draw(self._without_thumbnail[0], width, self._update_row, THUMBNAIL_CODES)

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
            self._load_preview()
        else:
            themes.select(path)

    def _choose_folder(self) -> None:
        chooser = file_chooser(self, tr("Choose a Folder of Card Images"))
        chooser.setFileMode(QFileDialog.FileMode.Directory)
        chooser.fileSelected.connect(self._add)
        open_dialog(chooser)

    def _choose_file(self) -> None:
        self._ask_for_file(tr("Choose a Deck"), tr("KDE and GNOME decks"), SVG_SUFFIXES, self._add)

    def _choose_picture(self) -> None:
        suffixes = (*IMAGE_SUFFIXES, *SVG_SUFFIXES)
        self._ask_for_file(tr("Choose a Picture"), tr("Pictures"), suffixes, self._read_picture)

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
        self.ui.remark.show_remark(tr("Reading the picture…"))
        self._loader.make_portrait(path, self._save_picture)

    def _save_picture(self, png: bytes | str) -> None:
        if isinstance(png, str):
            self.ui.remark.show_problem(tr("The picture was not changed: {reason}", reason=png))
        else:
            save_portrait(self, self._settings, png)
            self._show_built_in()
        self._load_next_thumbnail()

    def _remove_picture(self) -> None:
        delete_portrait(self._settings)
        self._show_built_in()

    def _set_four_colour(self, four_colour: bool) -> None:
        self._settings.change(four_colour=four_colour)
        self._show_built_in()


def _exists(path: str) -> bool:
    try:
        return Path(path).exists()
    except OSError:
        return False
