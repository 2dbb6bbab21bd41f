import pytest
from PIL import ExifTags, Image

from game.catalog.picture_files import decode_picture


def test_a_photo_is_turned_upright(tmp_path):
    photo, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 32, 32))
    exif[ExifTags.Base.Orientation] = 6  # the stored left is the top
    photo.save(tmp_path / "a.jpg", exif=exif)
    pixels, size = decode_picture(tmp_path / "a.jpg")
    assert size == (32, 64)
    assert (*pixels[:3], *pixels[-4:-1]) == pytest.approx((255, 0, 0, 0, 0, 255), abs=8)


@pytest.mark.parametrize(
    ("file", "mode", "stored", "shown"),
    [
        ("a.jpg", "CMYK", (255, 255, 0, 0), (0, 0, 255, 255)),
        ("a.jpg", "L", 90, (90, 90, 90, 255)),
        ("a.png", "I;16", 0x8080, (128, 128, 128, 255)),
        ("a.png", "LA", (90, 40), (90, 90, 90, 40)),
        ("a.png", "P", (0, 0, 255), (0, 0, 255, 255)),
    ],
)
def test_every_colour_model_gives_its_true_colour(tmp_path, file, mode, stored, shown):
    Image.new(mode, (8, 8), stored).save(tmp_path / file)
    assert tuple(decode_picture(tmp_path / file)[0][:4]) == pytest.approx(shown, abs=3)
