"""Small bold symbols for keywords, the log and buttons."""

import numpy as np

from chrome.canvas import Canvas, Pictures
from chrome.geometry import arc, path, star, symmetric
from chrome.materials import BONE, Material, blend
from chrome.shapes import Shape, box, circle, gear, icon, polygon, stroke, union
from chrome.sigils import sigil

MIDDLE = (32, 32)
GILT, PALE = "f0c868", "d8dcec"


def _stock(name: str, weight: float = 0.3) -> Shape:
    return icon(name, MIDDLE, 56).grown(weight)


def _line(commands: str, width: float = 9) -> Shape:
    return stroke(path(commands), width)


def _solid(commands: str) -> Shape:
    return polygon(path(commands))


def _over(top: Shape, under: Shape) -> Shape:
    return top | (under - top.grown(2.4))


def _sword() -> Shape:
    blade = _solid("M 32 -4 L 38 5 L 37 44 L 27 44 L 26 5")
    return (blade | _line("M 22 46 L 42 46", 5.5) | _line("M 32 46 L 32 61", 6)).turned(MIDDLE, 45)


def _snore(x: float, y: float, size: float) -> Shape:
    return stroke([(x, y), (x + size, y), (x, y + size), (x + size, y + size)], 3 + size * 0.2)


def _keywords() -> dict[str, tuple[Shape, str]]:
    card = box(16, 8, 48, 56, 5)
    bubble = box(5, 9, 59, 46, 14) | _solid("M 16 40 L 32 42 L 13 58")
    shield = polygon(symmetric(path("M 32 4 Q 42 11 56 11 L 56 30 Q 54 50 32 61"), 32))
    down = _solid("M 25 3 L 39 3 L 39 22 L 52 22 L 32 44 L 12 22 L 25 22")
    return {
        "burn": (sigil("ember", (32, 33), 57), "ff8a2a"),
        "freeze": (sigil("frost", MIDDLE, 56).grown(0.4), "9fe0ff"),
        "void": (sigil("void", MIDDLE, 58), "cc70ff"),
        "silence": (_over(_line("M 9 56 L 55 7", 6), bubble), "ecd8b8"),
        "stealth": (_stock("hood", 0.8), "74d4b8"),
        "guard": (shield - shield.rim(2.4, 5), "b4c2d8"),
        "haste": (sigil("storm", MIDDLE, 56), "ffe45c"),
        "echo": (
            circle((12, 32), 7) | union(stroke(arc((10, 32), r, -42, 42), 7) for r in (20, 33, 45)) & box(0, 3, 64, 61),
            "4fe3e0",
        ),
        "on-play": (_over(down, _solid("M 14 38 L 50 38 L 61 58 L 3 58")), GILT),
        "on-attack": (_sword(), "ffa858"),
        "on-death": (_stock("tombstone") - _line("M 32 16 L 32 38", 5) - _line("M 24 23 L 40 23", 5), "b8b0d0"),
        "turn": (_stock("hourglass", 0.9), GILT),
        "when": (polygon(star(MIDDLE, (30, 21), 8)) - _line("M 32 18 L 32 34", 7) - circle((32, 45), 4), "ffb84a"),
        "passive": (_stock("infinity", 1.8), "a9b4ff"),
        "ability": (polygon(star((28, 35), (27, 8.5), 4)) | polygon(star((50, 14), (12, 4), 4)), "6cc8ff"),
        "sleep": (_snore(9, 33, 21) | _snore(39, 9, 16), "b8c8ff"),
        "heal": (box(23, 6, 41, 58, 4) | box(6, 23, 58, 41, 4), "6cec8c"),
        "draw": (card.grown(3) - _solid("M 32 13 L 46 31 L 37 31 L 37 49 L 27 49 L 27 31 L 18 31"), "78c0ff"),
        "summon": (
            _over(down.upended(26), stroke(path("M 32 38 C -2 38 -2 58 32 58 C 66 58 66 38 32 38"), 6)),
            "b4e85a",
        ),
        "destroy": (_stock("broken-skull"), "ff6a58"),
        "attack": (_over(_sword(), _sword().flipped(32)), "ffc070"),
        "fatigue": (card.grown(3) - _line("M 36 2 L 26 22 L 39 34 L 27 62", 5), "e88870"),
        "return": (_line("M 22 20 L 38 20 C 60 20 60 52 38 52 L 20 52") | _solid("M 4 20 L 25 4 L 25 36"), "78d8e8"),
    }


def _mechanics() -> dict[str, tuple[Shape, str]]:
    card = box(13, 5, 51, 59, 6)
    eye = _solid("M 2 32 Q 32 -2 62 32 Q 32 66 2 32")
    query = _line("M 23 23 C 23 10 43 11 42 23 C 41 30 32 30 32 38", 6.5) | circle((32, 49), 4)
    pips = union(circle(at, 5) for at in ((20, 20), (44, 20), MIDDLE, (20, 44), (44, 44)))
    slash = _line("M 9 9 L 55 55", 7)
    rightward = _line("M 10 19 L 42 19", 8) | _solid("M 38 4 L 60 19 L 38 34")
    return {
        "armour": (_stock("breastplate", 0.8), "c4d2e8"),
        "shield": (circle(MIDDLE, 29).rim(6) | polygon(star(MIDDLE, (19, 7), 4)), "ffe07a"),
        "counter": (union(circle(at, 13.5) for at in ((32, 17), (16.5, 45), (47.5, 45))), "58e0c0"),
        "discard": (_over(_line("M 36 34 L 57 55", 7) | _line("M 57 34 L 36 55", 7), card.moved(-7, -1)), "f09070"),
        "choice": (card - query, GILT),
        "chance": (box(6, 6, 58, 58, 11) - pips, "f4ecd8"),
        "eye": ((eye - circle(MIDDLE, 14)) | circle(MIDDLE, 8), "9fe0ff"),
        "unseen": (_over(slash, (eye - circle(MIDDLE, 14)) | circle(MIDDLE, 8)), "c8a8ff"),
        "discount": (_stock("price-tag", 0.8), "78c0ff"),
        "granted": (polygon(star((32, 34), (30, 14), 5)), "8cf08c"),
        "tribe": (_stock("flying-flag", 0.8), "f0a868"),
        "stolen": (rightward | rightward.turned(MIDDLE, 180), "e888f0"),
        "transform": (_stock("butterfly", 0.6), "f0a0e0"),
        "no-attack": (_over(slash, _sword()), "ff8870"),
        "ward": (circle(MIDDLE, 29).rim(8) | _line("M 15 15 L 49 49", 8), "a8e0ff"),
        "twice": (_over(_sword().moved(9, 6), _sword().moved(-9, -6)) & box(1, 1, 63, 63), "ffd070"),
        "rush": (_line("M 10 12 L 29 32 L 10 52", 10) | _line("M 34 12 L 53 32 L 34 52", 10), "ffe45c"),
        "drain": (_solid("M 32 2 Q 52 30 52 41 C 52 67 12 67 12 41 Q 12 30 32 2"), "ff5878"),
        "deadly": (_stock("poison-bottle", 0.7), "98e850"),
        "trample": (_stock("boot-stomp", 0.7), "e0b080"),
        "cleave": (_stock("battle-axe", 0.9), "ffb070"),
        "ranged": (_stock("pocket-bow", 1.1), "c8e090"),
        "reborn": (_stock("ankh", 1), "ffe8a0"),
    }


def _controls() -> dict[str, tuple[Shape, str]]:
    card = box(20, 10, 44, 48, 4)
    fan = _over(card.turned((32, 62), 24), _over(card, card.turned((32, 62), -24))).moved(0, 2)
    bulb = circle((32, 23), 19) | box(23, 30, 41, 47, 3) | _line("M 26 52 L 38 52", 4.5) | _line("M 29 58 L 35 58", 4)
    chevron = _line("M 22 10 L 45 32 L 22 54", 11)
    robot = box(10, 19, 54, 56, 9) | _line("M 32 9 L 32 20", 4) | circle((32, 8), 5) | box(3, 31, 61, 44, 3)
    undo = stroke(arc((33, 34), 21, -140, 140), 9) | _solid("M 5 8 L 30 29 L 4 33")
    minus = _line("M 12 32 L 52 32", 12)
    hills = _solid("M 13 46 L 26 27 L 35 39 L 41 32 L 51 46") | circle((43, 22), 4.5)
    cross = _line("M 30 23 L 48 41", 6) | _line("M 48 23 L 30 41", 6)
    corners = _line("M 17 5 L 17 47 L 59 47", 7) | _line("M 5 17 L 47 17 L 47 59", 7)
    board = box(11, 10, 53, 60, 5) - union(_line(f"M 21 {y} L 43 {y}", 3.5) for y in (30, 39, 48))
    return {
        "deck": (_stock("stack"), GILT),
        "hand": (fan, GILT),
        "fallen": (_stock("death-skull"), "c8c0d8"),
        "log": (_stock("scroll-unfurled") - union(_line(f"M 21 {y} L 39 {y}", 3) for y in (21, 29, 37)), "ecdcb6"),
        "undo": (undo, GILT),
        "redo": (undo.flipped(32), GILT),
        "plus": (minus | _line("M 32 12 L 32 52", 12), GILT),
        "minus": (minus, GILT),
        "folder": (_over(box(4, 23, 60, 55, 4), box(4, 10, 29, 30, 4) | box(4, 16, 56, 30, 4)), GILT),
        "picture": ((box(3, 8, 61, 56, 6) - box(9, 14, 55, 50, 2)) | hills, GILT),
        "erase": (_solid("M 2 32 L 21 11 L 61 11 L 61 53 L 21 53") - cross, GILT),
        "crop": (corners, GILT),
        "paste": (_over(box(22, 4, 42, 18, 4), board), GILT),
        "hint": (bulb - stroke(arc((32, 23), 12, -170, -100), 3.4), "ffe070"),
        "menu": (union(_line(f"M 11 {y} L 53 {y}") for y in (15, 32, 49)), GILT),
        "settings": (gear(MIDDLE, 29, 8) - circle(MIDDLE, 10), GILT),
        "close": (_line("M 13 13 L 51 51", 11) | _line("M 51 13 L 13 51", 11), "f08870"),
        "check": (_line("M 10 34 L 25 50 L 54 14", 11), "6cec8c"),
        "left": (chevron.flipped(32), GILT),
        "right": (chevron, GILT),
        "search": (circle((26, 26), 21).rim(7) | _line("M 41 41 L 55 55", 10), GILT),
        "lock": (_stock("padlock", 0.7), GILT),
        "cpu": (robot - circle((23, 34), 5.5) - circle((41, 34), 5.5) - _line("M 24 47 L 40 47", 3.5), PALE),
        "player": (circle((32, 19), 14) | (box(8, 37, 56, 80, 19) & box(0, 0, 64, 59)), GILT),
    }


def _embossed(shape: Shape, tone: str) -> Canvas:
    canvas = Canvas(64, 64, weathered=False)
    tones = [blend(tone, "140808", share) for share in (0.75, 0.35, 0)] + [blend(tone, "ffffff", 0.55), "ffffff"]
    canvas.relief(shape, Material(" ".join(tones), 0.5), 2.6, lift=1)
    canvas.paint("180808", canvas.cover(canvas.depth(shape)) * np.clip(canvas.y / 64 - 0.4, 0, 1) * 0.35)
    return canvas


def _skull() -> Canvas:
    canvas = Canvas(128, 128)
    canvas.fill(box(28, 36, 100, 92, 16), "2a0406")
    for x in (43, 85):
        canvas.fill(circle((x, 66), 6), "ff3820", 1, 6)
    canvas.relief(icon("death-skull", canvas.centre, 112), BONE, 11, lift=2.5)
    canvas.engrave(stroke(path("M 76 12 L 70 24 L 77 32 L 72 43"), 2.6, 0.5), 0.8)
    return canvas


def icons() -> Pictures:
    for name, (shape, tone) in (_keywords() | _mechanics() | _controls()).items():
        yield f"icon/{name}.png", _embossed(shape, tone)
    yield "icon/skull.png", _skull()
