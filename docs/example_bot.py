"""A bot that plays one match against the easy CPU: python docs/example_bot.py [ENGINE COMMAND]"""

import json
import subprocess
import sys
from typing import Any


def pick(legal: list[str]) -> str:
    """Play cards while any can be played, then attack the hero, then whatever is in the way."""
    plays = [action for action in legal if action.startswith("play")]
    blows = [action for action in legal if action.startswith("attack") and action.endswith("> p2")]
    return (plays or blows or legal)[0]


def main() -> None:
    command = sys.argv[1:] or ["aetherion", "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as engine:

        def ask(**request: object) -> Any:
            assert engine.stdout
            print(json.dumps(request), file=engine.stdin, flush=True)
            reply = json.loads(engine.stdout.readline())
            return reply if reply["ok"] else sys.exit(reply["error"])

        now = ask(op="new", seed=7, decks=list(ask(op="decks")["decks"])[:2])
        while now["legal"]:
            active = now["state"]["active"]
            action = pick(now["legal"]) if active == "p1" else ask(op="think", level="easy")["action"]
            print(f"{active}: {action}")
            now = ask(op="act", action=action)
        print(f"winner: {now['state']['winner']}")


if __name__ == "__main__":
    main()
