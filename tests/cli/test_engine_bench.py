import json
from functools import partial

from game.cli import bench, bench_engine
from game.cli.main import main


def test_bench_engine_prints_its_three_figures(monkeypatch, capsys):
    ticks = iter(range(100))
    monkeypatch.setattr(bench_engine, "process_time", lambda: next(ticks))
    monkeypatch.setattr(bench, "measure_engine", partial(bench_engine.measure_engine, games=2))
    assert main(["bench", "engine", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    # Each measurement takes one tick of the stand-in clock.
    assert figures.pop("actions_per_s") > 20
    assert figures == {"clone_us": 1e6 / 200, "deepcopy_us": 1e6 / 2}
