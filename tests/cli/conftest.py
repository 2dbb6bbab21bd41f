import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Commands read the player's cards and decks, so none may see the real ones."""
    monkeypatch.setenv("AETHERION_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
