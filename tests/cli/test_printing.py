"""`cards export --pdf` and `--png`."""

import re
import shutil
import subprocess
from collections import Counter

import pytest
from PIL import Image, ImageChops, ImageStat

from game.catalog.deck_code import write_code
from game.catalog.decks import deck_of
from game.catalog.library import built_in
from game.cli.main import main
from game.cli.player_files import PlayerFiles
from game.ui.printing import orders
from game.ui.printing.tokens import with_tokens

CARDS = """
[[card]]
name = "Nest / ../Keeper"
type = "unit"
cost = 3
attack = 1
health = 3
text = "On Play: Summon 2 Eggs."

[[card]]
name = "Egg"
type = "unit"
cost = 1
attack = 0
health = 1
token = true
text = "On Death: Summon a Sapling."
"""


@pytest.fixture
def export(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "c.toml").write_text(CARDS, encoding="utf-8")
    (tmp_path / "d.txt").write_text("2 Soot Newt\n1 Nobody Knows", encoding="utf-8")
    return lambda *arguments: (main(["cards", "export", *arguments]), *capsys.readouterr())


def test_tokens_come_too_and_so_do_theirs(export, tmp_path):
    keeper = PlayerFiles([tmp_path / "c.toml"]).named_cards[0]
    for copies, tokens in ((1, 2), (2, 4), (3, 5)):
        pile = Counter(card.name for card in with_tokens([keeper] * copies))
        assert pile == {keeper.name: copies, "Egg": tokens, "Sapling": tokens}


def test_pictures_are_of_a_cards_size_and_stay_in_their_folder(export, tmp_path):
    assert export("c.toml", "--png", "out", "--backs")[:2] == (0, "4 pictures written to out\n")
    files = sorted(tmp_path.rglob("*.png"))
    assert [file.relative_to(tmp_path).as_posix() for file in files] == [
        f"out/{name}.png" for name in ("back", "unit-egg", "unit-nest-keeper", "unit-sapling")
    ]
    with Image.open(files[1]) as picture:
        assert (picture.size, round(picture.info["dpi"][0])) == ((744, 1039), 300)


@pytest.mark.parametrize(("paper", "points"), [("a4", [595, 842]), ("Letter", [612, 792])])
def test_a_page_holds_nine_and_each_card_is_stored_once(export, tmp_path, paper, points):
    assert "on 2 pages" in export("c.toml", "--pdf", "o.pdf", "--paper", paper, "--copies", "2")[1]
    pdf = (tmp_path / "o.pdf").read_bytes()
    pages = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert [[round(float(side)) for side in page] for page in pages] == [points] * 2
    assert (pdf.count(b"/DCTDecode"), len(re.findall(rb"/Card\d+ Do", pdf))) == (3, 10)


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler")
def test_a_rendered_card_lies_between_its_cut_marks_with_its_back_behind_it(export, tmp_path):
    export("d.txt", "--pdf", "o.pdf", "--backs")
    export("d.txt", "--png", ".", "--backs")
    subprocess.run(["pdftoppm", "-r", "127", "o.pdf", "page"], check=True)  # five pixels a millimetre
    for number, name, left in ((1, "unit-soot-newt", 10.5), (2, "back", 136.5)):
        with Image.open(f"page-{number}.ppm") as page, Image.open(f"{name}.png") as card:
            cut = page.resize((63, 88), box=(left * 5, 16.5 * 5, (left + 63) * 5, (16.5 + 88) * 5))
            assert max(ImageStat.Stat(ImageChops.difference(cut, card.resize((63, 88)))).mean) < 6
            margin = [page.convert("L").getpixel((x, 62)) < 200 for x in range(page.width)]
            assert {round(x / 5 - 10.5) for x, inked in enumerate(margin) if inked} == {0, 63, 126, 189}


def test_a_deck_may_be_a_list_a_code_or_a_name_and_need_not_be_legal(export, monkeypatch):
    status, said, notes = export("d.txt", "--pdf", "o.pdf")
    assert (status, said) == (0, "2 cards on 1 page written to o.pdf\n")
    assert '"Nobody Knows" is not a known card' in notes
    code = write_code(deck_of("One", {built_in().named("Soot Newt"): 1}))
    assert export(code, "--pdf", "o.pdf")[1].startswith("1 card on")
    monkeypatch.setattr(orders.Order, "write", lambda *_: [])
    assert export("wild", "--pdf", "o.pdf")[1].startswith("30 cards and")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["missing.toml", "--pdf", "o.pdf"], "missing.toml: cannot be read"),
        (["broken.toml", "--pdf", "o.pdf"], "broken.toml"),
        (["c.toml", "--pdf", "c.toml"], "is being read"),
        (["c.toml", "--pdf", "."], "is a folder"),
        (["c.toml", "--png", "d.txt"], "is a file"),
        (["c.toml", "--pdf", "d.txt/o.pdf"], "cannot be written"),
        (["--pdf", "o.pdf"], "no cards of your own"),
    ],
)
def test_what_cannot_be_printed_is_explained_and_harms_nothing(export, tmp_path, arguments, complaint):
    (tmp_path / "broken.toml").write_text("[[card]]\nname = ", encoding="utf-8")
    status, _, errors = export(*arguments)
    assert status == 1
    assert complaint in errors
    assert not list(tmp_path.glob("*.pdf"))
    assert (tmp_path / "c.toml").read_text(encoding="utf-8") == CARDS


def test_too_many_cards_for_one_pdf_are_refused(export, monkeypatch):
    monkeypatch.setattr(orders, "MAX_CARDS_IN_PDF", 2)
    assert "at most 2 different cards" in export("c.toml", "--pdf", "o.pdf")[2]
