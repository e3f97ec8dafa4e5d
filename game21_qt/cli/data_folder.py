"""The folder that holds everything the game stores."""

import argparse
import os
from pathlib import Path

from game21_qt.errors import GameError


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help="the folder of the stored game")


def data_folder(args: argparse.Namespace) -> Path:
    if args.data_dir is None:
        from platformdirs import user_data_path

        return user_data_path("game21", appauthor=False)
    if not args.data_dir.strip():
        raise GameError("--data-dir needs the name of a folder")
    folder = Path(os.path.expanduser(args.data_dir)).absolute()  # noqa: PTH111 (it never raises)
    if folder.is_file():
        raise GameError(f"--data-dir must be a folder, and {folder} is a file")
    return folder
