"""Finds a deal code or a rules code in a link, or in a sentence from a chat."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from urllib.parse import unquote_plus

from deckhand.president import codes, deal_code
from deckhand.president.deal_code import DealCode
from deckhand.president.rules import CODE_LENGTH, Rules


def find_deal_code(text: str) -> str:
    """As the game writes it; or as it stands, if it is mistyped; or "" if there is none."""
    lengths = range(deal_code.SHORT, deal_code.LONGEST_WRITTEN, deal_code.GROUP)
    return _find(text, lambda code: str(DealCode.parse(code)), deal_code.GROUP, lengths)


def find_rules_code(text: str) -> str:
    """As `find_deal_code`. A link may name a preset instead."""
    if named := re.search(r"[?&]rules=([\w%+-]+)", codes.plain(text)):
        with suppress(ValueError):
            return Rules.from_key(unquote_plus(named[1])).code
    return _find(text, lambda code: Rules.from_code(code).code, 3, [CODE_LENGTH])


def _find(text: str, read: Callable[[str], str], group: int, lengths: Sequence[int]) -> str:
    """One run of words in a thousand passes for a code, so what has a code's dashes comes first."""
    text = codes.plain(unquote_plus(text))
    groups = rf"\w{{{group}}}(?:-\w{{{group}}})+"
    dashed = re.findall(rf"(?<![^\W_])(?<!\w-){groups}(?!-?[^\W_])", text)
    dashed = [each for each in dashed if len(each.replace("-", "")) in lengths]
    for candidate in (*dashed, *_runs(text, group, lengths)):
        with suppress(ValueError):
            return read(candidate)
    # Words such as "short-lived" are not worth mending.
    return next((each for each in dashed if each.isupper() or re.search(r"\d", each)), "")


def _runs(text: str, group: int, lengths: Sequence[int]) -> list[str]:
    """Words in a row that are as long as a code, which has lost its dashes. The longest first."""
    words = re.findall("[0-9A-Za-z]+", text)
    runs = []
    for start in range(len(words)):
        run = ""
        for word in words[start : start + lengths[-1] // group]:
            if len(word) % group:
                break
            run += word
            if len(run) in lengths and (run.isupper() or not run.isalpha() or len(words) <= 3):
                runs.append(run)
    return sorted(runs, key=len, reverse=True)
