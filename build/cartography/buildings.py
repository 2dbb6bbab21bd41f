"""The buildings that stand beside places."""

from itertools import pairwise

from cartography import props
from cartography.masonry import chimney, dais, flag, gear, hall, pillar, rampart, rotunda, shard, turret, window
from cartography.solids import ORIGIN, Model, Paint, ring


def tower(model: Model) -> None:
    turret(model, ORIGIN, 16, 76)
    turret(model, (-20, 10, 0), 8, 46)
    hall(model, (24, 6, 0), (34, 22, 20), -20)
    flag(model, (0, 0, 122))


def keep(model: Model) -> None:
    with model.placed(turn=-20):
        turret(model, (0, -8, 0), 24, 70, "battlement", 4)
        turret(model, (0, -8, 70), 9, 24)
        corners = [(-40, -30), (40, -30), (40, 30), (-40, 30)]
        rampart(model, [*corners, corners[0]], 22, 8)
        for x, y in corners:
            turret(model, (x, y, 0), 9, 38)
        window(model, (0, 34, 0), 2.6, "dark")


def hamlet(model: Model) -> None:
    for at in ((-34, -8, 0), (2, -26, 0), (40, -6, 0), (-58, 22, 0), (66, 28, 0)):
        with model.placed(at, size=1.1):
            props.house(model)
    turret(model, (8, 4, 0), 8, 44, sides=4)


def stilts(model: Model) -> None:
    for x, y, height in ((-30, 0, 18), (14, -16, 34), (46, 12, 12)):
        for east, south in ring(4, 17, 20):
            model.limb((x + east * 1.2, y + south, 0), (x + east, y + south, height), (1.5, 1.3), "wood")
        with model.placed((x, y, height), -25):
            model.box(ORIGIN, (40, 32, 2), "wood")
            hall(model, (0, -2, 2), (28, 20, 16), wall="wood", pitch=0.9)


def tents(model: Model) -> None:
    stripes: tuple[Paint, Paint] = ("cloth", "pale")
    for at, size in (((0, -14, 0), 1.25), ((-42, 8, 0), 0.85), ((42, 12, 0), 0.9)):
        with model.placed(at, size=size):
            for index, ((ax, ay), (bx, by)) in enumerate(pairwise(ring(15, 1, 0, 360 * 15 / 14))):
                for (wide, low), (narrow, high) in (((19, 0), (18, 15)), ((22, 14), (8, 24)), ((8, 24), (0, 35))):
                    lower = [(ax * wide, ay * wide, low), (bx * wide, by * wide, low)]
                    upper = [(bx * narrow, by * narrow, high), (ax * narrow, ay * narrow, high)]
                    model.quad(lower + upper, stripes[index % 2])
            window(model, (0, 19, 0), 1.8)
            flag(model, (0, 0, 34))


def temple(model: Model) -> None:
    dais(model, ORIGIN, 42)
    rotunda(model, (0, 0, 12), 24, 36)
    shard(model, (0, 8, 13), 26)


def stones(model: Model) -> None:
    for index in range(9):
        with model.placed(turn=index * 40 + 20), model.placed((0, 40, 0), tilt=model.between(-7, 7)):
            model.box(ORIGIN, (13, 8, model.between(22, 38)), "crag")
    dais(model, ORIGIN, 16, 2)
    shard(model, (0, 0, 14), 32)


def obelisk(model: Model) -> None:
    with model.placed(turn=25):
        dais(model, ORIGIN, 38, sides=4)
        model.lathe(ORIGIN, [(14, 12), (9, 84), (0, 96)], "wall", 4)
        for x, y in ring(4, 30, 45):
            pillar(model, (x, y, 4), 20, 2.4)
            model.ball((x, y, 28), 3.4, "glow", 1.3)
    shard(model, (0, 0, 100), 24)


def ruin(model: Model) -> None:
    with model.placed(turn=-18):
        model.box(ORIGIN, (96, 50, 5), "wall", "road")
        for index, height in enumerate((44, 44, 44, 26, 36)):
            pillar(model, (index * 20 - 40, -18, 5), height, 4)
            pillar(model, (index * 20 - 40, 18, 5), model.between(7, 24), 4)
        model.box((-20, -18, 49), (54, 11, 7), "wall")
        model.quad([(-47, -13, 56), (2, -13, 56), (-4, -13, 70), (-12, -13, 72)], "wall")


def windmill(model: Model) -> None:
    turret(model, ORIGIN, 12, 52)
    for sail in range(4):
        with model.placed((-4, 18, 50), 18, tilt=90), model.placed(turn=sail * 90 + 28):
            model.limb(ORIGIN, (0, 42, 0), (1.3, 0.9), "wood")
            model.quad([(1, 9, 0), (10, 9, 0), (12, 42, 0), (1, 42, 0)], "pale")


def lighthouse(model: Model) -> None:
    for band in range(5):
        model.lathe(
            ORIGIN, [(16 - band * 1.4, band * 17), (14.6 - band * 1.4, band * 17 + 17)], ("pale", "cloth")[band % 2]
        )
    model.lathe(ORIGIN, [(14, 85), (14, 88), (0, 88)], "trim")
    model.lathe(ORIGIN, [(7.5, 88), (7.5, 104)], "glow")
    model.lathe(ORIGIN, [(10, 104), (0, 118)], "roof")
    hall(model, (26, 6, 0), (30, 20, 15), -20)


def works(model: Model) -> None:
    chimney(model, (0, -18, 0), 7, 84)
    chimney(model, (24, -24, 0), 5.5, 62)
    hall(model, (4, 6, 0), (66, 30, 28), -18)
    gear(model, (-38, 24, 16), 19, turn=-18)
    with model.placed((52, 6, 0)):
        props.tank(model)


def ship(model: Model) -> None:
    with model.placed(turn=model.between(-30, -10)):
        ribs = [(-44, 7, 20), (-30, 13, 13), (0, 15, 11), (28, 11, 13), (50, 0.5, 21)]
        for (aft, wide, high), (fore, beam, rail) in pairwise(ribs):
            model.quad(
                [(aft, -wide, high - 2), (aft, wide, high - 2), (fore, beam, rail - 2), (fore, -beam, rail - 2)], "road"
            )
            for side in (-1, 1):
                top = [(fore, side * beam, rail), (aft, side * wide, high)]
                model.quad([(aft * 0.85, side * wide * 0.7, 0), (fore * 0.85, side * beam * 0.7, 0), *top], "wood")
                model.limb(top[0], top[1], (1, 1), "trim")
        for x, height in ((-18, 62), (14, 76)):
            model.limb((x, 0, 10), (x, 0, height), (1.4, 0.9), "wood")
            flag(model, (x, 0, height - 8))
            with model.placed((x, 0, 0), 50):
                for (out, low), (belly, high) in pairwise([(2, 22), (9, 32), (9, height - 24), (1, height - 8)]):
                    model.quad([(-16, out, low), (16, out, low), (15, belly, high), (-15, belly, high)], "pale")


def toadstools(model: Model) -> None:
    with model.placed(size=4.2):
        props.toadstool(model)
    window(model, (0, 10, 0), 2)


BUILDINGS: dict[str, props.Builder] = {
    **{each.__name__: each for each in (tower, keep, hamlet, stilts, tents, temple, stones, obelisk, ruin)},
    **{each.__name__: each for each in (windmill, lighthouse, works, ship, toadstools)},
}
