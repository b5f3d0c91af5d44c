"""The entry point of the `aegean` command."""

import sys

import aegean


def main() -> None:
    # Answered before click and the plugins are imported, which take most of the start-up time.
    if sys.argv[1:] == ["--version"]:
        print(f"aegean {aegean.__version__}")
        return
    from aegean.cli.shell import run

    run()
