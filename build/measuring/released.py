"""A release's CPU, in a process that imports that release. It follows matches and, when asked, chooses an action.

Each line read is a match's set-up, an action taken, or a level to ask. It uses only what the first release had.
"""

import json
import sys

import msgspec

from game.catalog.library import built_in
from game.cpu.levels import decide
from game.cpu.lookahead import Lookahead
from game.rules.actions import Action
from game.rules.engine import apply, new_match
from game.rules.view import view_of


def main() -> None:
    for line in sys.stdin:
        if line.startswith("["):
            deck, seed = json.loads(line)
            state, _ = new_match([[built_in()[card] for card in deck]] * 2, seed)
        elif line.startswith("{"):
            apply(state, msgspec.json.decode(line, type=Action))
        else:
            action = decide(view_of(state, state.active), json.loads(line), Lookahead())
            print(msgspec.json.encode(action).decode(), flush=True)


if __name__ == "__main__":
    main()
