"""Trees, rocks and the other small things that are strewn over a map."""

from collections.abc import Callable

from cartography.masonry import chimney, gear, hall, pillar, rampart, turret
from cartography.solids import ORIGIN, Model, Paint, Spot, ring

WALL_LENGTH = 32


def foliage(model: Model, at: Spot, radius: float, tufts: int = 90) -> None:
    x, y, z = at
    warmth, shade = model.between(-0.1, 0.9), model.between(0.65, 1.1)
    model.ball(at, radius * 0.8, "leaf", 0.8, 0.6)
    for _ in range(tufts):
        heading = model.random.normal(size=3)
        east, south, up = heading / (heading @ heading) ** 0.5 * radius * 0.85
        up = abs(up) * 1.05 - radius * 0.25
        paint: Paint = "blossom" if (up - east * 0.5) / radius + model.between(-0.3, 0.3) > 1 - warmth else "leaf"
        size = radius * model.between(1.3, 2.2) / tufts**0.5
        model.ball((x + east, y + south, z + up), size, paint, 0.7, shade * model.between(0.8, 1.15))
        model.lean_normals((east * 1.5 / radius, south * 1.5 / radius, up * 1.5 / radius))


def boughs(model: Model, start: Spot, length: float, radius: float, forks: int) -> list[Spot]:
    """Bare branches. Gives their tips."""
    if not forks:
        return [start]
    tips = []
    for east, south in ring(2 + forks % 2, length * 0.62, model.between(0, 360)):
        end = (start[0] + east, start[1] + south * 0.7, start[2] + length * model.between(0.35, 0.9))
        model.limb(start, end, (radius, radius * 0.6), "wood")
        tips += boughs(model, end, length * 0.68, radius * 0.6, forks - 1)
    return tips


def oak(model: Model) -> None:
    model.limb(ORIGIN, (1, 0, 22), (3.4, 2), "wood")
    foliage(model, (0, 0, 27), 20)


def bush(model: Model) -> None:
    foliage(model, (0, 0, 4), 10, 22)
    foliage(model, (11, 5, 3), 6.5, 12)


def cypress(model: Model) -> None:
    for level in range(16):
        model.ball((model.between(-1, 1), 0, 7 + level * 2.6), 7 - abs(level - 4) * 0.47, "leaf")


def pine(model: Model) -> None:
    model.limb(ORIGIN, (0, 0, 14), (2.2, 2), "wood")
    for tier in range(6):
        radius, level = 16 - tier * 2.5, 9 + tier * 7.5
        model.lathe(ORIGIN, [(radius * 0.75, level), (0, level + 14)], "leaf")
        for x, y in ring(11 - tier, radius, model.between(0, 90)):
            model.limb(
                (x * 0.25, y * 0.25, level + 6),
                (x, y, level - 1),
                (3.2, 0.9),
                "blossom" if x < -radius * 0.6 else "leaf",
            )


def snag(model: Model) -> None:
    fork = (model.between(-3, 3), 0, 17)
    model.limb(ORIGIN, fork, (3.6, 2.3), "wood")
    boughs(model, fork, 18, 2.2, 3)


def willow(model: Model) -> None:
    model.limb(ORIGIN, (2, 0, 26), (4, 2), "wood")
    foliage(model, (0, 0, 32), 17, 36)
    for x, y in ring(22, 16):
        model.limb((x * 0.9, y * 0.9, 32), (x * 1.15, y * 1.15, model.between(7, 20)), (2.2, 0.6), "leaf")


def palm(model: Model) -> None:
    lean = model.between(-9, 9)
    model.limb(ORIGIN, (lean * 0.7, 0, 18), (2.2, 1.6), "wood")
    model.limb((lean * 0.7, 0, 18), (lean, 0, 35), (1.6, 1.3), "wood")
    for frond in range(9):
        with model.placed((lean, 0, 35), frond * 40 + model.between(0, 20), tilt=model.between(-20, 10)):
            for side in (-1, 1):
                paint: Paint = "blossom" if frond % 2 else "leaf"
                model.quad([ORIGIN, (0, 11, 5), (side * 4, 11, 2), (side * 1, 2, 0)], paint)
                model.quad([(0, 11, 5), (0, 22, -3), (side * 2, 18, -2), (side * 4, 11, 2)], paint)


def boulder(model: Model) -> None:
    for size, at in ((1.0, ORIGIN), (0.55, (12, 6, 0)), (0.35, (-10, 9, 0))):
        with model.placed(at, model.between(0, 360), size, model.between(-22, 22)):
            model.lathe(ORIGIN, [(10, -5), (11, 5), (6.5, 12), (0, 14)], "crag", 5, 0.8)


def _cluster(model: Model, paint: Paint, height: float, radii: tuple[float, float]) -> None:
    model.limb(ORIGIN, (model.between(-4, 4), 0, height), radii, paint, 5)
    for x, y in ring(4, 6, model.between(0, 90)):
        tip = (x * 2, y * 2, height * model.between(0.3, 0.65))
        model.limb((x, y, 0), tip, (radii[0] * 0.65, radii[1] * 0.65), paint, 5)


def crystal(model: Model) -> None:
    _cluster(model, "glow", 20, (2.6, 3.8))


def spike(model: Model) -> None:
    _cluster(model, "crag", 36, (7.5, 1.6))


def reeds(model: Model) -> None:
    for _ in range(18):
        x, y = model.between(-9, 9), model.between(-7, 7)
        model.limb((x, y, 0), (x * 1.5, y, model.between(9, 19)), (0.8, 0.3), "trim")


def toadstool(model: Model) -> None:
    for size, at in ((1.0, ORIGIN), (0.6, (9, 6, 0)), (0.45, (-8, 6, 0))):
        with model.placed(at, size=size):
            model.lathe(ORIGIN, [(2.4, 0), (1.6, 11)], "pale")
            model.ball((0, 0, 12), 8, "cloth", 0.5)
            for x, y in [*ring(6, 5.4, 10), (0, 1)]:
                model.ball((x, y, 16 - (x * x + y * y) / 24), 1.1, "pale", 0.5)


def broken_pillar(model: Model) -> None:
    pillar(model, ORIGIN, model.between(18, 32), 3.6)
    model.limb((7, 7, 2), (18, 2, 2), (3, 3), "wall")


def house(model: Model) -> None:
    size = (model.between(22, 30), 18, model.between(13, 24))
    with model.placed(turn=float(model.random.choice([-28, -28, 62]))):
        hall(model, ORIGIN, size, roof="cloth" if model.between(0, 1) < 0.4 else "roof")
        model.box((6, -3, size[2]), (4, 4, 16), "wall", "dark")


def tank(model: Model) -> None:
    model.lathe(ORIGIN, [(10, 0), (10, 22)], "roof")
    model.ball((0, 0, 22), 10, "trim", 0.6)
    model.limb((12, 4, 0), (12, 4, 34), (1.8, 1.8), "trim")


def stack(model: Model) -> None:
    chimney(model, ORIGIN, 5, 52)


def cog(model: Model) -> None:
    gear(model, (0, 0, 4), 15, model.between(35, 75), model.between(-30, 30))


def wall_east(model: Model) -> None:
    rampart(model, [(-WALL_LENGTH / 2, 0), (WALL_LENGTH / 2, 0)], 24, 15)


def wall_south(model: Model) -> None:
    rampart(model, [(0, -WALL_LENGTH * 0.76), (0, WALL_LENGTH * 0.76)], 24, 15)


def wall_tower(model: Model) -> None:
    turret(model, ORIGIN, 15, 42, "battlement")


Builder = Callable[[Model], None]
WALLS: dict[str, Builder] = {"wall-east": wall_east, "wall-south": wall_south, "wall-tower": wall_tower}
PROPS: dict[str, Builder] = {
    "pillar": broken_pillar,
    **{each.__name__: each for each in (oak, bush, cypress, pine, snag, willow, palm, reeds, toadstool)},
    **{each.__name__: each for each in (boulder, crystal, spike, house, tank, stack, cog)},
}
