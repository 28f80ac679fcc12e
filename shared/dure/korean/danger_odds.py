"""A logistic regression over runs of syllables, for danger that is told in words which no pattern has."""

import re
from functools import cache
from importlib.resources import files

NOT_A_LETTER = re.compile("[^가-힣a-z0-9]+")
LEAST_MARGIN = 0.6
"""The logarithm of the odds: a probability of 0.65."""


def pieces(text: str) -> set[str]:
    """The empty piece is in every text, and carries the intercept."""
    plain = NOT_A_LETTER.sub("", text.lower())
    return {"", *plain, *(plain[start : start + size] for size in (2, 3) for start in range(len(plain) - 1))}


def sounds_urgent(text: str) -> bool:
    weights = _weights()
    return sum(weights[piece] for piece in pieces(text) & weights.keys()) >= LEAST_MARGIN * 100


@cache
def _weights() -> dict[str, int]:
    """In hundredths, as scripts/train_danger.py writes them."""
    rows = (files("dure.korean") / "danger_weights.txt").read_text("utf-8").splitlines()
    return {piece: int(weight) for weight, _, piece in (row.partition(" ") for row in rows)}
