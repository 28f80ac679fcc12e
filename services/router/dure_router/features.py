"""What the classifier sees of a message: pieces of its words, and what its words mean."""

import re
from typing import NamedTuple

from dure.korean import morphemes

CONTENT_TAGS = frozenset(["NNG", "NNP", "VV", "VA", "XR"])
FORM_TAGS = frozenset(["NP", "EF", "MAG", "EP"])
CONTENT = "word:"


class Features(NamedTuple):
    pieces: set[str]
    words: list[int]
    """Kiwi's ids of the content words that it knows."""


def features(text: str) -> Features:
    """Syllable n-grams ignore spacing and survive a typing error; morphemes join the forms of one verb."""
    plain = re.sub(r"\d[\d,.]*", "0", text.lower())
    joined = "^" + re.sub(r"[^\w?%]", "", re.sub(r"[a-z][a-z0 -]*", "a", plain)) + "$"
    pieces = {joined[start : start + size] for size in (1, 2, 3) for start in range(len(joined) - size + 1)}
    pieces.update(f"en:{word}" for word in re.findall(r"[a-z]+", plain))
    words = []
    for token in morphemes.load().tokenize(text):
        tag = token.tag.partition("-")[0]
        if tag in CONTENT_TAGS:
            pieces.add(f"{CONTENT}{token.form}")
            words += [] if token.oov else [token.id]
        elif tag in FORM_TAGS:
            pieces.add(f"{tag}:{token.form}")
    return Features(pieces, words)
