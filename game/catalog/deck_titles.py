"""The line that names a deck list."""

import re

from game.catalog.deck_exports import is_side_section
from game.catalog.deck_lines import is_heading, without_comment
from game.catalog.typed_text import slug

LABEL = re.compile(r"(?:deck ?name|deck|name|title)\s*[:=]\s*(?=\S)", re.IGNORECASE)
_COMMENT_MARK = re.compile(r'^[\s"]*(?:#+|//+)\s*')
_EXACT = re.compile(r'# Deck: "(.+)"\s*')


def title_line(name: str) -> str:
    """It always reads back as `name`: one that could be taken for something else stands in quotes."""
    plain = f"# {name}"
    is_clear = comment_title([plain]) == name and not is_heading(name) and not re.search(r"[,;|\[=]", name)
    return plain if is_clear else f'# Deck: "{name}"'


def comment_title(lines: list[str], before: int | None = None) -> str:
    """The first comment among the first `before` lines, unless that is one of the list's headings."""
    comments = {
        row: _words_of(line) for row, line in enumerate(lines) if slug(line) and not slug(without_comment(line))
    }
    has_headings = sum(map(is_heading, comments.values())) > 1
    for row, words in comments.items():
        if before is not None and row >= before:
            break
        if exact := _EXACT.fullmatch(lines[row]):
            return exact[1]
        if not is_side_section(lines[row]) and not (is_heading(words) and (has_headings or row or "," in words)):
            return unlabelled(words)
    return ""


def unlabelled(title: str) -> str:
    label = LABEL.match(title)
    return title[label.end() :] if label else title


def _words_of(comment: str) -> str:
    return _COMMENT_MARK.sub("", comment).rstrip('#/ \t,;"')
