"""Ranks articles for a question, and picks the paragraph that applies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from dure_teams.search.statutes.bm25 import Bm25, Scores
from dure_teams.search.statutes.entries import Entry, Fields, Hit, searchables
from dure_teams.search.statutes.names import COMMERCIAL_ACT, HOUSING_ACT, act_of, key_of, known_statutes
from dure_teams.search.statutes.question import Question
from dure_teams.search.statutes.words import NOT, thesaurus

FIELDS = {"title": 3, "asked": 2, "note": 1, "body": 0.6, "headings": 0.7, "pairs": 1}
# What each kind of term weighs, beside a word of the question.
RELATED, PAIR, UNLEGAL = 0.6, 0.35, 0.7
BEST_PARAGRAPH = 0.5
# What an article's score is multiplied by.
NAMED, DECREE, UNNOTED, OTHER_PREMISES = 1.4, 0.85, 0.8, 0.6
# The floor: the best article scores `SURE`, or else `FLOOR` and holds this share of the question's terms.
SURE, FLOOR, COVERED = 2.0, 0.3, 0.5


class Index:
    def __init__(self, version: int, rows: Iterable[Mapping[str, Any]]) -> None:
        self.version = version
        everything = searchables(rows)
        self.statutes = defaultdict[str, dict[str, Entry]](dict)
        """The articles of each statute, by its key and their number, the deleted ones included."""
        for item in everything:
            self.statutes[key_of(item.entry.statute)][item.entry.number] = item.entry
        self._items = items = [item for item in everything if not item.entry.deleted]
        self._places = {item.entry.ref: at for at, item in enumerate(items)}
        self._neighbours = defaultdict[str, set[str]](set)
        self._articles = Bm25([{**item.whole, "pairs": list(self._pairs(item.whole))} for item in items], FIELDS)
        self._paragraphs = Bm25([part for item in items for part in item.parts], FIELDS)
        self._starts = [0, *accumulate(len(item.parts) for item in items)]
        self._names = list(dict.fromkeys(item.entry.statute for item in items))
        self._statute_of = np.array([self._names.index(item.entry.statute) for item in items])
        self._noted = np.array([1 if "note" in item.whole else UNNOTED for item in items])

    def rank(self, question: Question, limit: int) -> list[Hit]:
        """The best articles, or none if even the best is below the floor."""
        query = self._query(question)
        paragraphs = self._paragraphs.scores(query)
        scores = self._articles.scores(query) + BEST_PARAGRAPH * np.maximum.reduceat(paragraphs, self._starts[:-1])
        scores *= self._noted * np.array([_prior(name, question) for name in self._names])[self._statute_of]
        best = [int(at) for at in np.argsort(-scores, kind="stable")[:limit] if scores[at] > 0]
        if not best or not self._answers(question, best[0], scores[best[0]]):
            return []
        return [Hit(self._items[at].entry, self._paragraph(at, paragraphs), float(scores[at])) for at in best]

    def paragraph_for(self, question: Question, entry: Entry) -> int | None:
        """The paragraph of an article that a question's words point to, if they point to any."""
        at, scores = self._places[entry.ref], self._paragraphs.scores(self._query(question))
        return self._paragraph(at, scores) if scores[self._starts[at] : self._starts[at + 1]].any() else None

    def _paragraph(self, at: int, scores: Scores) -> int | None:
        own = scores[self._starts[at] : self._starts[at + 1]]
        return int(own.argmax()) if self._items[at].entry.paragraphs else None

    def _pairs(self, fields: Fields) -> Iterator[str]:
        """Terms that stand side by side, as the parts of a compound do. A question's terms have no order."""
        for name in ("title", "asked", "note"):
            for pair in pairwise(term for term in fields.get(name, ()) if not term.startswith(NOT)):
                first, second = sorted(pair)
                if first != second:
                    self._neighbours[first].add(second)
                    yield f"{first} {second}"

    def _query(self, question: Question) -> dict[str, float]:
        terms = _terms(question)
        weights = dict.fromkeys(thesaurus().related(terms), RELATED)
        weights |= {term: 1 if term in thesaurus().legal else UNLEGAL for term in terms}
        for first in question.words & self._neighbours.keys():
            weights |= {f"{first} {second}": PAIR for second in self._neighbours[first] & question.words}
        return {term: weight * self._articles.rarity(term) for term, weight in weights.items()}

    def _answers(self, question: Question, at: int, score: float) -> bool:
        if score >= SURE:
            return True
        whole = self._items[at].whole
        held = {term for terms in whole.values() for term in terms}
        held |= {word for word in question.words if thesaurus().related({word}) & held}
        # Everyday chat shares words with some article too, but seldom a legal term or a whole title.
        on_topic = bool(question.words & held & thesaurus().legal) or _names_title(question.words, whole["title"])
        rarity = {word: self._articles.rarity(word) for word in sorted(question.words)}
        covered = sum(weight for word, weight in rarity.items() if word in held)
        return score >= FLOOR and on_topic and covered >= COVERED * sum(rarity.values())


def _names_title(words: Set[str], title: Sequence[str]) -> bool:
    return any(len(word) > 1 and not word.endswith("다") for word in words & set(title))


def _terms(question: Question) -> set[str]:
    return {*question.words, *(NOT + word for word in question.negated)}


def _prior(statute: str, question: Question) -> float:
    """How likely a question is to be about a statute, whatever its articles say."""
    act = key_of(act_of(statute))
    named = {key_of(act_of(name)) for name in question.statutes}
    cued = named | {key_of(known.name) for known in known_statutes() if not question.words.isdisjoint(known.cues)}
    prior = 1 if statute == act_of(statute) or statute in question.statutes else DECREE
    if act in named:
        return prior * NAMED
    if act == HOUSING_ACT and key_of(COMMERCIAL_ACT) in cued and "주택" not in question.words:
        return prior * OTHER_PREMISES
    without = next((known.without for known in known_statutes() if key_of(known.name) == act), 1)
    return prior if act in cued else prior * without
