import pytest
from PIL import Image

from game.catalog.picture_files import picture_in
from game.storage.workshop import pictures
from game.storage.workshop.pictures import Framing, discard_unused, keep_square, open_picture, origin_of


def halves(size=(600, 200)):
    picture = Image.new("RGB", size, "red")
    picture.paste("blue", (size[0] // 2, 0, *size))
    return picture


def test_the_square_shows_what_was_framed_and_remembers_where(tmp_path):
    square = keep_square(tmp_path, halves(), Framing(2, 0.5, 2))
    whole, framing = origin_of(square)
    assert open_picture(square).getpixel((0, 0)) == pytest.approx((0, 0, 255), abs=8)
    assert open_picture(whole).size == (600, 200)
    assert framing == pytest.approx((550 / 600, 0.5, 2), abs=0.001)
    assert picture_in(tmp_path, tmp_path, square.relative_to(tmp_path).as_posix()) == square


def test_a_photograph_is_turned_upright_made_smaller_and_loses_its_notes(tmp_path):
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = 6, "A camera"
    halves((5000, 500)).save(tmp_path / "photo.jpg", exif=notes)
    whole, _ = origin_of(keep_square(tmp_path, open_picture(tmp_path / "photo.jpg"), Framing()))
    assert open_picture(whole).size == (205, 2048)
    assert b"A camera" not in whole.read_bytes()


@pytest.mark.parametrize(("mode", "name"), [("RGBA", "a.png"), ("P", "a.gif"), ("CMYK", "a.jpg"), ("I;16", "a.png")])
def test_any_usual_picture_is_taken_however_small(tmp_path, mode, name):
    Image.new(mode, (1, 3)).save(tmp_path / name)
    square = keep_square(tmp_path, open_picture(tmp_path / name), Framing(zoom=4))
    assert square.suffix == (".png" if mode == "RGBA" else ".jpg")


def test_a_bad_picture_is_refused_with_its_cause(tmp_path, monkeypatch):
    path = tmp_path / "a.png"
    halves().save(path)
    whole = path.read_bytes()
    for content, cause in ((b"words", "not a PNG"), (whole[:200], "damaged")):
        path.write_bytes(content)
        with pytest.raises(ValueError, match=cause):
            open_picture(path)
    path.write_bytes(whole)
    monkeypatch.setattr(pictures, "MOST_PIXELS", 1000)
    with pytest.raises(ValueError, match="million pixels"):
        open_picture(path)


def test_only_the_workshops_own_unused_files_are_discarded(tmp_path):
    halves().save(mine := tmp_path / "mine.png")
    first, second = (keep_square(tmp_path, halves(), Framing(x)) for x in (0, 1))
    (user := tmp_path / "old.toml.deleted-1").write_text(f'art = "pictures/{second.name}"')
    discard_unused(tmp_path, [mine, first, second])
    assert (first.exists(), second.exists(), bool(origin_of(second))) == (False, True, True)
    user.unlink()
    discard_unused(tmp_path, [second])
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine]
