"""Polite wording: the same game, fit for any company."""

import re
from functools import lru_cache

# Phrases come before the words in them, since the first that matches is taken.
_POLITE = {
    "an asshole": "a deckhand",
    "asshole": "deckhand",
    "assholes": "deckhands",
    "sip": "forfeit",
    "sips": "forfeits",
    "sipped": "forfeited",
    "sipping": "forfeiting",
    "drink up": "pay up",
    "drink": "forfeit",
    "drinks": "forfeits",
    "drinking": "forfeiting",
    "drank": "forfeited",
    "tipsy": "flustered",
    "drunk": "frazzled",
    "sober up": "calm down",
    "sobers up": "calms down",
    "sober": "calm",
    "cheers": "hooray",
}


def worded(text: str, polite: bool) -> str:
    """The text as this player wants to read it. Capitals stay where they were."""
    return _politely(text) if polite else text


@lru_cache(maxsize=256)
def _politely(text: str) -> str:
    return re.sub(rf"\b({'|'.join(_POLITE)})\b", _replacement, text, flags=re.IGNORECASE)


def _replacement(match: re.Match[str]) -> str:
    blunt = match[0]
    # Ignoring case also lets through look-alikes, such as a dotless i in a player's name.
    polite = _POLITE.get(blunt.lower(), blunt)
    if blunt.isupper():
        return polite.upper()
    return " ".join(
        new.capitalize() if old[0].isupper() else new
        for old, new in zip(blunt.split(), polite.split(), strict=True)
    )
