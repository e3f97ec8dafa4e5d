"""The folder that holds everything the game stores."""

import argparse
import os
import sys
from pathlib import Path

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message, tr


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help=tr("the folder of the stored game"))


def data_folder(args: argparse.Namespace) -> Path:
    """Return the folder that `--data-dir` names, or else the system's usual one."""
    if args.data_dir is None:
        return _usual_folder()
    if not args.data_dir.strip():
        raise GameError(Message("--data-dir needs the name of a folder"))
    folder = Path(os.path.expanduser(args.data_dir)).absolute()  # noqa: PTH111 (it never raises)
    if folder.is_file():
        raise GameError(Message("--data-dir must be a folder, and {path} is a file", path=folder))
    return folder


def _usual_folder() -> Path:
    from platformdirs import user_data_path

    folder = user_data_path("game21", appauthor=False)
    if sys.platform == "darwin":
        from game21_qt.storage.database import FILE_NAME

        # platformdirs follows XDG_DATA_HOME here only since 4.6. A game stored before stays in use.
        earlier = Path.home() / "Library/Application Support/game21"
        if os.path.exists(earlier / FILE_NAME) and not os.path.exists(folder / FILE_NAME):  # noqa: PTH110
            return earlier
    return folder
