"""The campaign, The Breaking Veil: its maps as data, and a journey across them."""
