"""A PDF of cards, nine to a page, with cut marks. Lengths are millimetres from a page's bottom left."""

from collections.abc import Mapping, Sequence
from io import BytesIO

import pydyf
from pygame import Color

from game.ui.printing.proofs import BORDER, CARD_MM, MM_PER_INCH, PIXELS, Side

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PER_PAGE = 9
_ACROSS = 3
_POINTS_PER_MM = 72 / MM_PER_INCH
_BLEED = 1.0  # of the border, so that a cut or a back that is a little off shows no white
_MARK = (1.5, 6.0)  # where a cut mark starts and ends, from the cards' edge


def write_pdf(
    title: str, faces: Sequence[Side], back: Side | None, jpegs: Mapping[Side, bytes], paper: tuple[float, float]
) -> bytes:
    """With a `back`, each page is followed by its reverse, for printing on both sides, flipped on the long edge."""
    pdf = pydyf.PDF()
    pdf.info["Title"] = pydyf.String(title)
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
    pictures = {side: _picture(pdf, jpeg) for side, jpeg in jpegs.items()}
    for start in range(0, len(faces), PER_PAGE):
        front = {divmod(index, _ACROSS): pictures[face] for index, face in enumerate(faces[start : start + PER_PAGE])}
        _add_page(pdf, paper, front)
        if back:
            _add_page(pdf, paper, {(row, _ACROSS - 1 - column): pictures[back] for row, column in front})
    file = BytesIO()
    pdf.write(file)
    return file.getvalue()


def _picture(pdf: pydyf.PDF, jpeg: bytes) -> pydyf.Stream:
    kind = {"Type": "/XObject", "Subtype": "/Image", "Filter": "/DCTDecode", "ColorSpace": "/DeviceRGB"}
    picture = pydyf.Stream([jpeg], kind | {"Width": PIXELS[0], "Height": PIXELS[1], "BitsPerComponent": 8})
    pdf.add_object(picture)
    return picture


def _add_page(pdf: pydyf.PDF, paper: tuple[float, float], pictures: Mapping[tuple[int, int], pydyf.Stream]) -> None:
    """`pictures` are by row and column, from the top left."""
    width, height = CARD_MM
    xs = [(paper[0] - width * _ACROSS) / 2 + width * step for step in range(_ACROSS + 1)]
    ys = [(paper[1] + height * _ACROSS) / 2 - height * step for step in range(_ACROSS + 1)]
    ink = pydyf.Stream()
    ink.set_matrix(_POINTS_PER_MM, 0, 0, _POINTS_PER_MM, 0, 0)
    _mark_cuts(ink, xs, ys)
    ink.set_color_rgb(*Color(BORDER).normalize()[:3])
    for row, column in pictures:
        ink.rectangle(xs[column] - _BLEED, ys[row + 1] - _BLEED, width + 2 * _BLEED, height + 2 * _BLEED)
    ink.fill()
    for (row, column), picture in pictures.items():
        ink.push_state()
        ink.set_matrix(width, 0, 0, height, xs[column], ys[row + 1])
        ink.draw_x_object(f"Card{picture.number}")
        ink.pop_state()
    pdf.add_object(ink)
    named = pydyf.Dictionary({f"Card{picture.number}": picture.reference for picture in pictures.values()})
    page = {
        "Type": "/Page",
        "Parent": pdf.pages.reference,
        "MediaBox": pydyf.Array([0, 0, *(side * _POINTS_PER_MM for side in paper)]),
        "Contents": ink.reference,
        "Resources": pydyf.Dictionary({"XObject": named}),
    }
    pdf.add_page(pydyf.Dictionary(page))


def _mark_cuts(ink: pydyf.Stream, xs: Sequence[float], ys: Sequence[float]) -> None:
    near, far = _MARK
    marks = [((x, y + out * near), (x, y + out * far)) for x in xs for y, out in ((ys[0], 1), (ys[-1], -1))]
    marks += [((x + out * near, y), (x + out * far, y)) for y in ys for x, out in ((xs[0], -1), (xs[-1], 1))]
    ink.set_line_width(0.15)
    for start, end in marks:
        ink.move_to(*start)
        ink.line_to(*end)
    ink.stroke()
