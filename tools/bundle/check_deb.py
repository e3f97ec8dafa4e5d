"""Checks the built .deb with Debian's and freedesktop's tools, without installing it.

python -m tools.bundle.check_deb needs lintian, appstream and desktop-file-utils.
"""

import subprocess
import tempfile
from pathlib import Path

from tools.bundle.product import DIST, VERSION


def main() -> None:
    [package] = DIST.glob(f"game21_{VERSION}_*.deb")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        run("dpkg-deb", "--extract", package, root)
        run(root / "usr/games/game21", "replay", "--cards", "K 9 9 Q", "--moves", "stand")
        run("desktop-file-validate", *root.glob("usr/share/applications/*"))
        [metainfo] = root.glob("usr/share/metainfo/*")
        if faults := appstream_faults(metainfo):
            raise SystemExit("\n".join(faults))
    run("apt-get", "install", "--simulate", package)
    run("lintian", "--allow-root", "--fail-on", "error", package)
    print(f"{package} passes.")


def appstream_faults(metainfo: Path) -> list[str]:
    """Return the validator's errors and warnings, but for the home page that there is none of."""
    result = subprocess.run(
        ["appstreamcli", "validate", "--no-net", metainfo], capture_output=True, text=True
    )
    faults = [line for line in result.stdout.splitlines() if line.startswith(("E:", "W:"))]
    if result.returncode and not faults:
        return [result.stdout + result.stderr]
    return [line for line in faults if "url-homepage-missing" not in line]


def run(*command: str | Path) -> None:
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        raise SystemExit(f"{command[0]} failed:\n{result.stdout}{result.stderr}")


if __name__ == "__main__":
    main()
