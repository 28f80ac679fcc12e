"""Mends a slip of one letter in a word that the examples keep using: "대츨" for "대출"."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from dure.korean import morphemes

WORD = re.compile(r"(?<![가-힣])[가-힣]{2,4}?(?=(?:[은는이가을를도좀]|이?요)?(?![가-힣]))")
SAME_VOWELS = str.maketrans("\u1162\u1164\u1168", "\u1166" * 3)
"""ㅐ, ㅒ and ㅖ are heard as ㅔ, so "시새" is a slip even though the dictionary has it."""
NAMED = re.compile(r"(?:[인자]|이름|성명)[은는:]? ?$")
"""After a word for a person, such as 임차인, may come a name."""
OFTEN = 10
BRIEF = 40
"""A longer message has enough other words to be routed by, and may quote a text that has to stay as it is."""
GAIN = 6.0
"""How much likelier Kiwi must find the mended message, as a logarithm."""


class Speller:
    def __init__(self, examples: Iterable[str]) -> None:
        counts = Counter(word for example in examples for word in WORD.findall(example))
        self._known = frozenset(counts)
        keys = [word for word, count in reversed(counts.most_common()) if count >= OFTEN]
        self._meant: dict[str, str] = {shape: word for word in keys if _is_noun(word) for shape in _shapes(word)}
        self._outlines = frozenset(outline for word in self._meant.values() for outline in _outlines(word))
        self._right = frozenset(word for word in counts if not self._sounds_like_another(word))

    def mend(self, message: str) -> str:
        if len(message) <= BRIEF:
            for word in WORD.findall(message):
                if word not in self._right and self._nearest(word):
                    return WORD.sub(self._mended, message)
        return message

    def _nearest(self, word: str) -> str | None:
        if self._outlines.isdisjoint(_outlines(word)):
            return None
        return next(filter(None, map(self._meant.get, _shapes(word))), None)

    def _sounds_like_another(self, word: str) -> bool:
        """Only then is a word of the examples mended."""
        meant = self._nearest(word) or word
        return meant != word and _sound(meant) == _sound(word)

    def _mended(self, found: re.Match[str]) -> str:
        word, message = found[0], found.string
        if word in self._right or NAMED.search(message, 0, found.start()):
            return word
        meant = self._nearest(word)
        if meant and _sound(word) == _sound(meant):
            return meant
        if meant is None or word in self._known or _is_word(found):
            return word
        mended = message[: found.start()] + meant + message[found.end() :]
        return meant if _likelihood(mended) - _likelihood(message) >= GAIN else word


def _outlines(word: str) -> list[str]:
    """The word with each of its syllables left open in turn: a quick first test, before `_shapes`."""
    return [f"{word[:index]}?{word[index + 1 :]}" for index in range(len(word))]


def _shapes(word: str) -> list[str]:
    """The word with each of its letters left open in turn. A syllable without a final has a blank one."""
    letters = "".join(unicodedata.normalize("NFD", syllable).ljust(3) for syllable in word)
    return [f"{letters[:index]}?{letters[index + 1 :]}" for index in range(len(letters))]


def _sound(word: str) -> str:
    return unicodedata.normalize("NFD", word).translate(SAME_VOWELS)


def _is_noun(word: str) -> bool:
    return all(token.tag.startswith("NN") for token in morphemes.load().tokenize(word))


def _is_word(found: re.Match[str]) -> bool:
    """Kiwi reads a word that it knows there, or a verb with its ending."""
    tokens = morphemes.kiwi_tokens(found.string)
    inside = [token for token in tokens if token.start < found.end() and found.start() < token.end]
    return any((token.len > 1 and not token.oov) or token.tag.startswith("V") for token in inside)


def _likelihood(text: str) -> float:
    return float(morphemes.load().analyze(text)[0][1])
