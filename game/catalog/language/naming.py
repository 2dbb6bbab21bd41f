"""Where a card's name stands in the plainest house style."""

import re

NAME = re.compile(r"\b(?:summon|add) (?:an?|[0-9]+) ([^.]+?)(?= for each\b| to your hand\b|\.|$)", re.IGNORECASE)
_PLAIN_NAME = re.compile(r"(?!Random|Copy|Echo|.* Tokens?$)[A-Z][a-z'-]+(?: (?:of |of the )?[A-Z][a-z'-]+)*")


def names_in(text: str) -> list[str]:
    """Whatever stands where the strict form has a card's name."""
    return NAME.findall(text)


def has_plain_names(text: str) -> bool:
    """Whether what stands for a name could be nothing else, as "a copy of it" or "a Wolf with Haste" could."""
    return all(_PLAIN_NAME.fullmatch(name) for name in names_in(text))
