"""The great landmarks where the realms' rulers sit."""

from itertools import pairwise

from cartography import props
from cartography.masonry import (
    Cap,
    chimney,
    dais,
    dome,
    flag,
    gear,
    hall,
    hoop,
    pillar,
    rampart,
    rotunda,
    shard,
    turret,
    window,
)
from cartography.solids import ORIGIN, Model, Spot, ring


def _bailey(model: Model, radius: float, count: int, height: float, cap: Cap, sides: int = 0) -> None:
    """A ring of walls and towers, with its gate to the south."""
    corners = ring(count, radius, 90 + 180 / count)
    rampart(model, [*corners, corners[0]], height)
    for x, y in corners:
        turret(model, (x, y, 0), 13, height + 24, cap, sides)
    model.box((0, corners[0][1] + 2, 0), (34, 18, height + 10), "wall")
    window(model, (0, corners[0][1] + 11, 0), 4.6)


def citadel(model: Model) -> None:
    _bailey(model, 104, 7, 32, "cone", 6)
    hall(model, (0, 8, 0), (104, 46, 58))
    for x, y, radius, height in ((-52, -14, 15, 108), (54, -10, 14, 92), (0, -22, 25, 140), (-26, 36, 9, 84)):
        turret(model, (x, y, 0), radius, height, "cone" if radius < 20 else "battlement", 6)
    for east, north in ring(6, 26):
        model.limb((east, north - 22, 136), (east * 1.45, north * 1.45 - 22, 184), (5, 0.6), "roof", 4)
    shard(model, (0, -22, 144), 66)


def longhall(model: Model) -> None:
    for x, y in ring(11, 112, 165, 230):
        height = 150 - abs(x) * 0.85 + model.between(-20, 20)
        model.limb((x, y * 0.6, 0), (x * 1.18, y * 0.6, height), (17, 8), "roof", 5)
        model.limb((x * 1.1, y * 0.6 + 22, 0), (x * 1.3, y * 0.6 + 26, height * 0.3), (6, 6), "glow", 5)
    dais(model, (0, 10, 0), 96, 3, 8)
    hall(model, (0, 0, 12), (140, 50, 38), wall="wood", pitch=0.95)
    hall(model, (0, 26, 12), (76, 54, 44), 90, "wood", 1.05)
    turret(model, (0, -12, 60), 16, 74, sides=4)
    for side in (-1, 1):
        model.limb((side * 30, 67, 54), (-side * 14, 67, 134), (2.6, 1.8), "trim")
        turret(model, (side * 82, 44, 0), 12, 62)
    shard(model, (0, -12, 184), 34)


def fortress(model: Model) -> None:
    _bailey(model, 132, 8, 30, "battlement")
    model.lathe(ORIGIN, [(84, 0), (80, 34), (0, 34)], "wall", 6)
    with model.placed((0, 0, 34)):
        _bailey(model, 78, 6, 24, "cone")
    turret(model, (0, -8, 34), 36, 84, "battlement", 8)
    turret(model, (0, -8, 118), 17, 44, "battlement")
    shard(model, (0, -8, 166), 40)
    for side in (-1, 1):
        flag(model, (side * 34, -4, 124))


def throne(model: Model) -> None:
    dais(model, ORIGIN, 112, 5, 8)
    for x, y in ring(9, 92, 150, 270):
        height = 92 - y * 0.8
        model.limb((x, y, 16), (x * 1.22, y, height * 0.6), (10, 8), "roof", 4)
        model.limb((x * 1.22, y, height * 0.6), (x * 0.95, y, height * 1.15), (8, 0.6), "roof", 4)
    model.box((0, 0, 20), (44, 36, 20), "wall", "cloth")
    model.lathe((0, -20, 20), [(26, 0), (20, 70), (0, 98)], "wall", 4)
    for side in (-1, 1):
        model.box((side * 25, 0, 20), (9, 38, 34), "wall")
        pillar(model, (side * 52, 52, 20), 26, 4)
        shard(model, (side * 52, 52, 50), 20)
    model.ball((0, -10, 172), 30, "dark", tone=0.2)
    hoop(model, (0, -14, 170), 34, 3, "glow", 57)
    hoop(model, (0, -10, 172), 58, 2, "glow", -14, 30)


def spire(model: Model) -> None:
    dais(model, ORIGIN, 78, 3)
    for x, y in ring(5, 72, 126):
        turret(model, (x, y, 0), 11, 66 - y * 0.4)
        model.limb((x, y, 44), (x * 0.2, y * 0.2, 104), (3.5, 3), "wall", 4)
    for radius, base, height in ((32, 12, 62), (21, 74, 56), (12, 130, 44)):
        turret(model, (0, 0, base), radius, height, "battlement")
    window(model, (0, 37, 12), 4)
    hoop(model, (0, 0, 150), 46, 2, "trim", 12, 40)
    hoop(model, (0, 0, 186), 28, 1.8, "trim", -14, 40)
    shard(model, (0, 0, 180), 50)


def _trunk(model: Model, radius: float, height: float) -> None:
    model.lathe(ORIGIN, [(radius * 1.3, 0), (radius, height * 0.3), (radius * 0.85, height)], "wood")
    for x, y in ring(10, radius, 108):
        reach = model.between(2.6, 3.8)
        knee = (x * 1.6 + y * 0.2, y * 1.6, 12)
        model.limb((x * 0.5, y * 0.5, height), (x * 0.9, y * 0.9, 34), (radius * 0.3, radius * 0.33), "wood")
        model.limb((x * 0.9, y * 0.9, 36), knee, (radius * 0.33, radius * 0.3), "wood")
        model.limb(knee, (x * reach, y * reach, 0), (radius * 0.3, 2), "wood")
    window(model, (0, radius * 1.35, 0), 5)


def heartwood(model: Model) -> None:
    _trunk(model, 30, 110)
    crowns: list[Spot] = [(x, y * 0.6, 142 - y * 0.12) for x, y in ring(7, 92, 10)]
    for crown in (*crowns, (-44, 0, 184), (42, -6, 186), (0, 0, 204)):
        model.limb((0, 0, 84), crown, (14, 5), "wood")
        props.foliage(model, crown, 44, 240)
    for x, y, z in crowns[:4]:
        model.ball((x, y + 26, z - 32), 3.6, "glow")


def roost(model: Model) -> None:
    _trunk(model, 24, 100)
    for x, y, z in props.boughs(model, (0, 0, 92), 84, 15, 4)[::3]:
        model.limb((x, y, z), (x, y, z - 22), (0.5, 0.5), "dark")
        model.ball((x, y, z - 25), 3.4, "glow", 1.3)
        props.foliage(model, (x, y - 6, z), 15, 20)
    for at, size in (((-8, 30, 82), 1.3), ((62, 18, 112), 0.9), ((-72, 16, 120), 0.85)):
        with model.placed(at, -20, size):
            model.lathe(ORIGIN, [(8, -14), (28, 0), (0, 0)], "wood", 8)
            hall(model, ORIGIN, (34, 24, 20), pitch=1.1)


def palace(model: Model) -> None:
    dais(model, ORIGIN, 122, 3)
    model.lathe(ORIGIN, [(100, 12.5), (0, 12.5)], "roof", tone=1.4)
    for x, y in ring(6, 96):
        turret(model, (x, y, 12), 10, 66 - y * 0.35, "dome")
    for side in (-1, 1):
        rotunda(model, (side * 54, 16, 12), 22, 42)
    turret(model, (0, -10, 12), 36, 78, "dome")
    window(model, (0, 33, 12), 5)
    hoop(model, (0, -10, 192), 20, 1.8, "trim", 70)
    model.ball((0, -10, 192), 12, "glow")


def basilica(model: Model) -> None:
    for level in range(3):
        model.box((0, 8, level * 4), (230 - level * 12, 140 - level * 12, 4), "wall")
    hall(model, (0, -8, 12), (176, 48, 44), pitch=0.4)
    hall(model, (0, 24, 12), (56, 66, 52), 90, pitch=0.36)
    for index in range(6):
        pillar(model, (index * 12 - 30, 60, 12), 50, 3.2)
    model.lathe((0, -8, 60), [(30, 0), (30, 52)], "wall", tone=0.6)
    rotunda(model, (0, -8, 70), 40, 36)
    for side in (-1, 1):
        turret(model, (side * 98, 50, 12), 9, 88, "dome")
        turret(model, (side * 84, -40, 12), 9, 104, "dome")
    with model.placed((0, -8, 200), tilt=60):
        model.ball(ORIGIN, 13, "glow")
        for x, y in ring(12, 1):
            model.limb((x * 16, y * 16, 0), (x * 32, y * 32, 0), (2.6, 0.3), "trim")


def engine(model: Model) -> None:
    for x, y, height in ((-75, -40, 170), (80, -36, 150), (-106, -10, 104), (46, -56, 120)):
        chimney(model, (x, y, 0), 10, height)
    gear(model, (-4, -34, 128), 66)
    gear(model, (92, 6, 66), 38, turn=-12)
    hall(model, (0, 10, 0), (190, 54, 46), pitch=0.4)
    turret(model, (0, 30, 0), 32, 84, "dome", 8)
    hoop(model, (0, 66, 56), 15, 2.6, "trim", 90)
    model.ball((0, 58, 56), 14, "glow")
    gear(model, (-70, 46, 26), 30, turn=10)
    pipe: list[Spot] = [(30, 46, 30), (72, 52, 30), (72, 60, 12), (112, 56, 12)]
    for start, end in pairwise(pipe):
        model.limb(start, end, (4.5, 4.5), "trim")
    for at in ((118, 44, 0), (-116, 42, 0)):
        with model.placed(at, size=1.6):
            props.tank(model)


def threshold(model: Model) -> None:
    """A broken ring, with a socket for each of the ten shards."""
    dais(model, ORIGIN, 104, 4)
    with model.placed((0, -16, 118), tilt=80):
        for index in range(30):
            if index not in (18, 19, 22):
                with model.placed(turn=index * 12):
                    model.box((0, 96 + 14 * (index in (20, 21)), -10), (20, 20, 20), "wall")
                    model.box((0, 84 + 14 * (index in (20, 21)), -6), (17, 4, 18), "trim")
        for x, y in ring(10, 1, 18):
            model.limb((x * 112, y * 112, 0), (x * 130, y * 130, 0), (3, 5.5), "glow", 5)
    for side in (-1, 1):
        model.lathe((side * 74, -6, 12), [(24, 0), (15, 52), (0, 66)], "wall", 4)
        pillar(model, (side * 70, 52, 12), 28, 4)
        dome(model, (side * 70, 52, 42), 5, "glow")


SEATS: dict[str, props.Builder] = {
    **{each.__name__: each for each in (citadel, longhall, fortress, throne, spire, heartwood)},
    **{each.__name__: each for each in (roost, palace, basilica, engine, threshold)},
}
