"""What the classifier sees of a message: pieces of its words, and what its words mean."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dure.korean import morphemes

Vector = NDArray[np.float32]

CONTENT_TAGS = frozenset(["NNG", "NNP", "VV", "VA", "XR"])
FORM_TAGS = frozenset(["NP", "EF", "MAG", "EP"])
CONTENT = "word:"
LANDMARKS = 160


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


class Meanings:
    """Word vectors from Kiwi's language model, so that an example with "애인" also teaches "연인".

    Kiwi tells only how alike two words are, so a word's vector is its likeness to each of some landmark words.
    """

    def __init__(self, landmarks: Sequence[int], centre: Vector, whitening: Vector) -> None:
        self.landmarks, self.centre, self.whitening = landmarks, centre, whitening
        self._vector = lru_cache(maxsize=8192)(self._of_word)

    @classmethod
    def fit(cls, words: Iterable[int]) -> "Meanings":
        known = [word for word, _ in Counter(words).most_common()]
        landmarks = known[: 3 * LANDMARKS : 3]
        likeness = np.array([_likeness(word, landmarks) for word in known])
        centre = likeness.mean(axis=0)
        # Landmarks overlap in meaning. Whitening keeps what they share from drowning what tells them apart.
        _, spread, axes = np.linalg.svd(likeness - centre, full_matrices=False)
        return cls(landmarks, centre, (axes.T / (spread + 0.05 * spread[0])).astype(np.float32))

    def of(self, words: Iterable[int]) -> Vector:
        return _unit(sum(map(self._vector, words), np.zeros(len(self.landmarks), np.float32)))

    def _of_word(self, word: int) -> Vector:
        return _unit((_likeness(word, self.landmarks) - self.centre) @ self.whitening)


def _likeness(word: int, landmarks: Sequence[int]) -> Vector:
    similarity = morphemes.load().morpheme_similarity
    return np.nan_to_num(np.array([similarity(word, landmark) for landmark in landmarks], np.float32))


def _unit(vector: Vector) -> Vector:
    return vector / np.float32(np.sqrt(vector @ vector) or 1)
