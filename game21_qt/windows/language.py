"""Puts the window into the player's language, with Qt's own texts and dates."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from game21_qt.i18n.language import ENGLISH, choose_language, set_language


def set_window_language(application: QCoreApplication, wanted: str | None) -> None:
    """Use the language of this code, or else the system's. Call it before making any widget."""
    # Qt knows the system's languages even on macOS, where an app is given no LANG.
    language = choose_language(wanted, QLocale.system().uiLanguages())
    set_language(language)
    QLocale.setDefault(QLocale(language))
    if (code := language.partition("_")[0]) != ENGLISH:
        translator = QTranslator(application)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{code}", folder):
            application.installTranslator(translator)
