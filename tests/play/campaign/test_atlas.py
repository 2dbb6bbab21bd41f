from game.play.campaign.atlas import Place, RealmMap, Trail

PLACES = [
    Place("home", "Home", "start", 0, 0),
    Place("ford", "Ford", "duel", 10, 0),
    Place("hill", "Hill", "duel", 10, 30),
    Place("keep", "Keep", "boss", 20, 0),
]
LAND = RealmMap(
    "test",
    "Test",
    "",
    "",
    {place.id: place for place in PLACES},
    (
        Trail(("home", "hill"), ((0, 0), (10, 30))),
        Trail(("hill", "keep"), ((10, 30), (20, 0))),
        Trail(("home", "ford"), ((0, 0), (10, 0))),
        Trail(("keep", "ford"), ((20, 0), (17, 2), (13, 2), (10, 0))),
    ),
)


def way(start, end, barred=()):
    route = LAND.route(start, end, lambda place: place.id not in barred)
    return route and [place.id for place in route]


def test_paths_lead_both_ways():
    assert {place.id for place in LAND.neighbours("ford")} == {"home", "keep"}


def test_a_route_is_the_shortest_that_is_passable():
    assert way("home", "keep") == ["home", "ford", "keep"]
    assert way("home", "keep", {"ford"}) == ["home", "hill", "keep"]
    assert way("home", "keep", {"ford", "hill"}) is None


def test_the_ends_of_a_route_need_not_be_passable():
    assert way("ford", "keep", {"ford", "keep"}) == ["ford", "keep"]
    assert way("ford", "ford", {"ford"}) == ["ford"]


def test_a_course_follows_a_path_backwards():
    route = LAND.route("home", "keep", lambda _: True)
    assert LAND.course(route) == [(0, 0), (10, 0), (13, 2), (17, 2), (20, 0)]
