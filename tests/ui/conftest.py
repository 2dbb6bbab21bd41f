import pytest

from tests.ui.driver import Driver


@pytest.fixture
def driver(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    driver = Driver(tmp_path / "home")
    yield driver
    driver.app.close()
