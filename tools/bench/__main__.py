"""usage: python tools/dev.py bench [SECTION...]

Linux only: the window is measured under Xvfb. Exits with 1 if a target is missed.
"""

import sys
from importlib import import_module

# Each is a module of this package whose `measure()` yields Figures.
SECTIONS = (
    "startup",
    "frames",
    "footprint",
    "memory",
    "storage",
    "pages",
    "growth",
    "review",
    "solver",
    "simulator",
    "score",
    "games",
    "fuzz",
    "kills",
    "monkey",
)


def main(sections: list[str]) -> int:
    if not set(sections) <= set(SECTIONS):
        print(f"{__doc__}\nThe sections are: {', '.join(SECTIONS)}", file=sys.stderr)
        return 2
    all_met = True
    for section in sections or SECTIONS:
        print(section, flush=True)
        for figure in import_module(f"tools.bench.{section}").measure():
            print(figure, flush=True)
            all_met &= figure.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
