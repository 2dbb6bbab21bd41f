"""Written by build/fit_prices.py."""

AETHER_FOR = {
    "unit": -0.513,
    "weapon": 0.439,
    "relic": 0.902,
    "world": 0.363,
    "stats": 0.464,
    "echo": 0.205,
    "guard": 0.134,
    "haste": 0.383,
    "stealth": 0.078,
    "on_play": 0.279,
    "on_death": 0.222,
    "triggers": 0.093,
    "auras": 0.431,
    "ability": 0.157,
    "weapon_damage": 0.312,
    "weapon_triggers": 0.209,
    "relic_text": 0.622,
    "world_text": 0.351,
}
