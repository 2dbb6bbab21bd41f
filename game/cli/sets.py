"""`aetherion set`: making, looking into, installing, switching and removing sets."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from game.catalog.problems import CatalogError, counted, one_of, quoted, suggestion
from game.catalog.typed_text import name_key, printable, slug
from game.cli.arguments import Commands
from game.cli.player_files import CARDS_HELP, DECK_HELP, PlayerFiles, note
from game.storage.collection import Collection
from game.storage.exports import write_export
from game.storage.offers import read_set_file
from game.storage.sets.installed import InstalledSet
from game.storage.sets.installing import SetPlan, add_decks, plan_set, remove_decks
from game.storage.sets.making import make_set
from game.storage.sets.set_files import SUFFIX


def register(commands: Commands) -> None:
    sets = commands.add_parser("set", help="share cards, pictures and decks as one file")
    verbs = sets.add_subparsers(required=True, metavar="WHAT")

    def verb(name: str, run: Callable[[argparse.Namespace], int], purpose: str) -> Callable[..., object]:
        parser = verbs.add_parser(name, help=purpose, description=purpose)
        parser.set_defaults(run=run, on=name == "on")
        return parser.add_argument

    add = verb("make", _make, "make a set; by default of all your own cards, and your decks that use them")
    add("name", metavar="NAME")
    add("--cards", action="append", default=[], type=Path, metavar="FILE", help=CARDS_HELP)
    add("--deck", action="append", default=[], metavar="DECK", help=DECK_HELP)
    add("--author", default="")
    add("--about", default="", help="a few sentences on the set")
    add("-o", "--out", type=Path, metavar="FILE", help=f"default: NAME{SUFFIX}")
    verb("show", _show, "list what a set's file holds, and exit 1 on a problem")("file", type=Path, metavar="FILE")
    add = verb("install", _install, "add a set's cards and decks to yours")
    add("file", type=Path, metavar="FILE")
    add("--keep-both", action="store_true", help="do not replace a set with the same name and author")
    verb("list", _list, "list the installed sets")
    for name, run, purpose in (
        ("on", _switch, "switch a set on"),
        ("off", _switch, "put a set's cards away; decks keep their places"),
        ("remove", _remove, "delete a set, and those of its decks that you have not changed"),
    ):
        verb(name, run, purpose)("set", metavar="SET", help="its name, or its id in the list")


def _make(options: argparse.Namespace) -> int:
    files = PlayerFiles(options.cards)
    cards, decks = files.named_cards, [files.legal_deck(wanted) for wanted in options.deck]
    if not options.cards and not options.deck:
        cards = files.own_cards
        decks = [deck for deck in files.legal_saved_decks if not set(cards).isdisjoint(deck.cards)]
    made = make_set(options.name, cards, decks, files.library, author=options.author, about=options.about)
    path = write_export(options.out or Path(slug(made.contents.name) + SUFFIX), made.file)
    for words in made.notes:
        note(words)
    print(f"{made.contents.title}, with {made.contents.size}, written to {path}")
    return 0


def _show(options: argparse.Namespace) -> int:
    plan = plan_set(read_set_file(options.file), PlayerFiles().collection)
    contents = plan.set.contents
    print(f"{contents.title}: {contents.size}" + f"\n{contents.about}" * bool(contents.about))
    for card in plan.cards:
        kind = "token " * card.token + card.type
        print(f"card  {card.name} ({card.cost}, {kind}) {printable(card.text, len(card.text))}".rstrip())
    for deck in plan.decks:
        print(f"deck  {deck.name} ({counted(len(deck.cards), 'card')})")
    return _report(plan)


def _install(options: argparse.Namespace) -> int:
    files = PlayerFiles()
    collection = files.collection
    plan = plan_set(read_set_file(options.file), collection, keep_both=options.keep_both)
    collection.shelf.refresh()
    if plan.changes_nothing:
        add_decks(plan, collection.shelf)
        print(f"{plan.set.contents.title} is installed already")
        return 0
    if not plan.is_usable:
        raise CatalogError(*plan.problems, f"{options.file}: nothing in it can be used")
    collection.sets.install(plan.set)
    collection.reload_cards()
    add_decks(plan, collection.shelf)
    files.tell_notices()
    print(f"{plan.set.contents.title}, with {plan.set.contents.size}, is {'updated' if plan.replaces else 'installed'}")
    return _report(plan)


def _report(plan: SetPlan) -> int:
    for words in plan.notes:
        note(words)
    for problem in plan.problems:
        print(problem, file=sys.stderr)
    return int(bool(plan.problems))


def _list(_options: argparse.Namespace) -> int:
    files = PlayerFiles()
    installed = files.collection.sets.all()
    files.tell_notices()
    rows = [
        f"{each.id}  {'on ' if each.on else 'off'}  {each.contents.title}: {each.contents.size}" for each in installed
    ]
    print("\n".join(rows) or "no sets are installed")
    return 0


def _switch(options: argparse.Namespace) -> int:
    collection = PlayerFiles().collection
    found = _called(options.set, collection)
    collection.sets.switch(found.id, on=options.on)
    print(f"{found.contents.title} is {'on' if options.on else 'off'}")
    return 0


def _remove(options: argparse.Namespace) -> int:
    collection = PlayerFiles().collection
    found = _called(options.set, collection)
    collection.sets.remove(found)
    collection.shelf.refresh()
    remove_decks(found, collection.shelf)
    print(f"{found.contents.title} is removed")
    return 0


def _called(wanted: str, collection: Collection) -> InstalledSet:
    installed = collection.sets.all()
    found = [each for each in installed if name_key(wanted) in (each.id, name_key(each.contents.name))]
    if len(found) > 1:
        raise CatalogError(f"several sets are named {quoted(wanted)}; write {one_of(each.id for each in found)}")
    if not found:
        advice = suggestion(wanted, (each.contents.name for each in installed))
        raise CatalogError(f"no set named {quoted(wanted)} is installed{advice}")
    return found[0]
