"""A linear classifier over pieces of words, trained from example questions."""

import contextlib
import hashlib
import os
import re
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

import numpy as np
import orjson
import platformdirs
from numpy.typing import NDArray

from dure.korean.morphemes import analyse

Examples = Mapping[str, Sequence[str]]

SHARPNESS = 4.0
"""Turns margins into probabilities. Fitted by cross-validation on the examples."""
MORPHEME_TAGS = frozenset(["NNG", "NNP", "VV", "VA", "XR", "NP", "EF", "MAG", "EP"])


def features(text: str) -> set[str]:
    """Syllable n-grams ignore spacing and survive a typing error; morphemes join the forms of one verb."""
    plain = re.sub(r"\d[\d,.]*", "0", text.lower())
    english = re.findall(r"[a-z]+", plain)
    joined = "^" + re.sub(r"[^\w?%]", "", re.sub(r"[a-z][a-z0 -]*", "a", plain)) + "$"
    found = {joined[start : start + size] for size in (1, 2, 3) for start in range(len(joined) - size + 1)}
    found.update(f"en:{word}" for word in english)
    found.update(f"{token.tag}:{token.form}" for token in analyse(text) if token.tag in MORPHEME_TAGS)
    return found


class Classifier:
    def __init__(self, labels: list[str], names: list[str], weights: NDArray[np.float32]) -> None:
        """`weights` has a row for each feature: its rarity, then its weight for each label. The last row is the bias."""
        self.labels, self._names, self._weights = labels, names, weights
        self._rows = {name: row for row, name in enumerate(names)}
        self._rarest = float(weights[:, 0].max())

    def probabilities(self, text: str) -> dict[str, float]:
        found = features(text)
        rows = self._weights[sorted(self._rows[name] for name in found if name in self._rows)]
        rarity = rows[:, 0]
        # Words that no example has count towards the length, so that a strange message gets no sure verdict.
        length = np.sqrt(rarity @ rarity + 0.25 * (len(found) - len(rows)) * self._rarest**2)
        margins = rarity @ rows[:, 1:] / length + self._weights[-1, 1:]
        odds = np.exp(SHARPNESS * (margins - margins.max()))
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))

    @classmethod
    def train(cls, examples: Examples) -> "Classifier":
        from scipy.sparse import csr_matrix
        from sklearn.svm import LinearSVC

        rows = [sorted(features(text)) for texts in examples.values() for text in texts]
        names = sorted({name for row in rows for name in row})
        column_of = {name: column for column, name in enumerate(names)}
        columns = np.array([column_of[name] for row in rows for name in row], np.int32)
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        rarity = np.log((1 + len(rows)) / (1 + np.bincount(columns))) + 1
        lengths = np.sqrt(np.add.reduceat(rarity[columns] ** 2, starts[:-1]))
        matrix = csr_matrix((rarity[columns] / np.repeat(lengths, np.diff(starts)), columns, starts))
        # Balanced, so that an intent with five examples isn't drowned by one with five hundred.
        fitted = LinearSVC(C=1.0, class_weight="balanced", dual=True, tol=1e-2, random_state=0).fit(
            matrix, [label for label, texts in examples.items() for _ in texts]
        )
        weights = np.vstack([np.column_stack([rarity, fitted.coef_.T]), [0, *fitted.intercept_]])
        return cls([str(label) for label in fitted.classes_], names, weights.astype(np.float32))

    @classmethod
    def cached(cls, examples: Examples) -> "Classifier":
        """Trains once for each set of examples. A cache that can't be read or written only costs that time."""
        recipe = orjson.dumps([dict(examples), version("kiwipiepy")]) + Path(__file__).read_bytes()
        path = platformdirs.user_cache_path("dure") / "router" / f"{hashlib.sha256(recipe).hexdigest()[:24]}.npz"
        with contextlib.suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile), np.load(path) as stored:
            return cls(stored["labels"].tolist(), stored["names"].tolist(), stored["weights"])
        classifier = cls.train(examples)
        with contextlib.suppress(OSError):
            classifier._save(path)
        return classifier

    def _save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".part", delete=False) as file:
            np.savez_compressed(file, labels=self.labels, names=self._names, weights=self._weights)
        Path(file.name).replace(path)
        for old in sorted(path.parent.glob("*.npz"), key=os.path.getmtime)[:-8]:
            old.unlink()
