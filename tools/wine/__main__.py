"""Runs a task in a Windows Python under Wine, which it first sets up in build/wine/.

usage: python tools/dev.py wine TASK [ARGUMENTS...]

  test      run the tests
  run       open the game, or run one of its subcommands
  package   build the Windows executable into dist/
  python    run that Python itself

Arguments go to the task, and file names in them are relative to the checkout.
"""

import sys

from tools import dev
from tools.wine import prefix

TASKS = {
    "test": dev.TASKS["test"][0],
    "run": dev.TASKS["run"][0],
    "package": dev.TASKS["package"][0],
    "python": ["python"],
}


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in TASKS:
        return dev.print_usage(__doc__, arguments)
    if advice := prefix.missing_requirements():
        sys.exit("\n".join(advice))
    prefix.create()
    prefix.install_project()
    name, *options = TASKS[arguments[0]]
    return prefix.run(prefix.venv_program(name), *options, *arguments[1:])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
