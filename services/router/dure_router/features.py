"""What the classifier sees of a message: pieces of its words, and what its words mean."""

import re
from operator import add
from typing import NamedTuple

from dure.korean.morphemes import kiwi_tokens

CONTENT_TAGS = frozenset(["NNG", "NNP", "VV", "VA", "XR"])
FORM_TAGS = frozenset(["NP", "EF", "MAG", "EP"])
CONTENT = "word:"
FIGURE = re.compile(r"\d[\d,.]*")
ENGLISH_WORD, ENGLISH_PHRASE = re.compile("[a-z]+"), re.compile("[a-z][a-z0 -]*")
IGNORED = re.compile(r"[^\w?%]")


class Features(NamedTuple):
    pieces: set[str]
    words: list[int]
    """Kiwi's ids of the content words that it knows."""


def features(text: str) -> Features:
    """Syllable n-grams ignore spacing and survive a typing error; morphemes join the forms of one verb."""
    plain = FIGURE.sub("0", text.lower())
    joined = "^" + IGNORED.sub("", ENGLISH_PHRASE.sub("a", plain)) + "$"
    pairs = list(map(add, joined, joined[1:]))
    pieces = {*joined, *pairs, *map(add, pairs, joined[2:]), *(f"en:{word}" for word in ENGLISH_WORD.findall(plain))}
    words = []
    for token in kiwi_tokens(text):
        tag = token.tag.partition("-")[0]
        if tag in CONTENT_TAGS:
            pieces.add(f"{CONTENT}{token.form}")
            words += [] if token.oov else [token.id]
        elif tag in FORM_TAGS:
            pieces.add(f"{tag}:{token.form}")
    return Features(pieces, words)
