"""`aetherion selftest`."""

import argparse

from game.cli.arguments import Commands


def register(commands: Commands) -> None:
    about = "load every file, visit every screen and play a match, away from your own data; exit 1 if any fails"
    commands.add_parser("selftest", help=about, description=about).set_defaults(run=_run)


def _run(_options: argparse.Namespace) -> int:
    from game.ui.selftest.checks import CHECKS, run

    return 0 if run(CHECKS) else 1
