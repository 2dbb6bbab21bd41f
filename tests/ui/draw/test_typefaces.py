import shutil

import pygame
import pytest

from game.ui.draw import lettering, typefaces

FACES = ["title", "body", "bold", "italic", "digits"]


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    pygame.font.init()
    monkeypatch.setattr(typefaces, "system_fonts", tuple)


def picture(text, face="title"):
    surface = lettering.line(text, face, 30, "#ffffff", 2)
    return surface.get_size(), pygame.image.tobytes(surface, "RGBA")


def paragraph(text):
    return pygame.image.tobytes(lettering.render(lettering.wrap(text, "body", 30, 400), "#ffffff", "left"), "RGBA")


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("letters", ["ЖЩЯюї", "αβξψώ", "ệữởẩỹ"])
def test_every_letter_has_a_picture_of_its_own(letters, face):
    assert len({picture(letter, face) for letter in letters + "?"}) == len(letters) + 1


@pytest.mark.parametrize("name", ["Огонь and Ice", "Φωτιά", "Lửa Việt"])
def test_a_name_that_the_title_face_cannot_set_is_all_in_the_body_family(name):
    assert picture(name) == picture(name, "bold")


def test_a_name_that_the_title_face_can_set_stays_in_it():
    assert picture("Éowyn") != picture("Éowyn", "bold")


def test_an_accent_typed_apart_joins_its_letter():
    assert picture("Vie\u0323\u0302t") == picture("Vi\u1ec7t")


@pytest.mark.parametrize(("name", "shown"), [("火の国", "???"), ("Go 🔥", "Go ?"), ("🏳\ufe0f\u200d🌈", "??")])
def test_what_no_font_has_is_a_question_mark(name, shown):
    assert (picture(name), paragraph(name)) == (picture(shown), paragraph(shown))


def test_the_first_system_font_that_has_a_character_sets_it(monkeypatch, tmp_path):
    broken, lacking, able = (tmp_path / name for name in ("broken.ttf", "lacking.ttf", "able.ttf"))
    broken.write_text("not a font")
    shutil.copy(typefaces._FILES["title"], lacking)
    shutil.copy(typefaces._FILES["digits"], able)
    monkeypatch.setattr(typefaces, "system_fonts", lambda: (tmp_path / "gone.ttf", broken, lacking, able))
    rare = next(
        each
        for each in map(chr, range(0x100, 0x2800))
        if each.isprintable()
        and typefaces.has(able, each)
        and not any(typefaces.has(f, each) for f in ("body", lacking))
    )
    assert list(typefaces.stretches(f"a{rare}b", "body")) == [("a", "body"), (rare, able), ("b", "body")]
    assert picture(rare, "body") != picture("?", "body")
    assert paragraph(rare) != paragraph("?")


@pytest.mark.parametrize("letters", ["火水木", "불물흙", "😀😎😈"])
def test_this_machines_own_fonts_are_found(letters, monkeypatch):
    monkeypatch.undo()
    if not any(all(typefaces.has(file, each) for each in letters) for file in typefaces.system_fonts()):
        pytest.skip("no system font has these")
    pictures = {picture(letter) for letter in letters + "?"}
    assert len(pictures) == 4
    assert all(width < 60 for (width, _), _ in pictures)
