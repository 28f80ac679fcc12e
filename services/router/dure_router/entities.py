"""Reads an intent's entities out of a message, and lays them over those that it inherits."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from dure.catalog import Catalog, Entity
from dure.catalog_files import resolve
from dure.korean.amounts import find_amounts, parse_amount
from dure.korean.wording import won
from dure.reading import Choice, Mention, Reader, Reading
from dure.results import Entities
from dure_router.cues import INTERJECTIONS, Span, blanked, last_word
from dure_router.memory import Turn
from dure_router.topics import find_topic, request_words


@dataclass
class Slots:
    values: Entities = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    doubts: dict[str, Sequence[Choice]] = field(default_factory=dict)


class EntityReader:
    def __init__(self, catalog: Catalog) -> None:
        self._entities = catalog.entities
        self.specs = {
            intent: {name: catalog.entities[name] for name in catalog.entities_of(intent)} for intent in catalog.intents
        }
        self._readers: dict[str, list[Reader]] = {
            name: [resolve(catalog, f"intents.{name}", "readers", reference) for reference in intent.readers]
            for name, intent in catalog.intents.items()
        }
        self._required = {intent: catalog.missing([intent], {}) for intent in catalog.intents}
        self._choices = {name: _Choices(spec) for name, spec in catalog.entities.items() if spec.type == "choice"}
        with_topics = [intent for intent in catalog.intents if self.of_type(intent, "topic")]
        words = {name: request_words(catalog, name) for name in {catalog.assistant_of[i] for i in with_topics}}
        self._request_words = {intent: words[catalog.assistant_of[intent]] for intent in with_topics}

    def of_type(self, intent: str, kind: str) -> list[str]:
        return [name for name, spec in self.specs[intent].items() if spec.type == kind]

    def read(
        self, intent: str, turn: Turn, earlier: Entities | None = None, expected: str | None = None
    ) -> list[Mention]:
        """At most one mention of each entity."""
        text = blanked(turn.message, turn.cues.refresh)
        mentions = self._read(intent, turn, text, earlier or {}, expected)
        if (end := turn.cues.correction) is None or any(self._quotes(mention, text) for mention in mentions):
            return mentions
        word = last_word(text, end)
        before = self._read(intent, turn, text[:end], earlier or {}, expected)
        rejected = [m.span for m in before if m.span and m.span[1] > word[0] and not self._is_wording(m)]
        if not rejected and not INTERJECTIONS.fullmatch(text, 0, word[0]):
            return mentions  # In the middle of a story, the contrast is part of what is told.
        return self._read(intent, turn, blanked(text, [word, *rejected]), earlier or {}, expected)

    def known_names(self, intent: str, turn: Turn) -> list[Mention]:
        """Names from a closed list, or that a reader knows: these speak for the intent, as a free topic does not."""
        reading = Reading(turn.cues.gist, turn.sent_at, intent, turn.vocabulary)
        read = [mention for mention in self._by_readers(reading) if self._entities[mention.entity].subject]
        found = [*read, *self._chosen(reading)]
        return [mention for mention in found if mention.span and not self._is_wording(mention)]

    def subjects(self, mentions: Iterable[Mention]) -> list[Mention]:
        return [m for m in mentions if self._entities[m.entity].subject and (m.value is not None or m.choices)]

    def only_wording(self, mentions: Iterable[Mention]) -> bool:
        return all(map(self._is_wording, mentions))

    def inheritable(self, intent: str, entities: Entities) -> Entities:
        specs = self.specs[intent]
        return {name: value for name, value in entities.items() if name in specs and specs[name].carry}

    def figures(self, mentions: Iterable[Mention], text: str) -> list[Mention]:
        """Those that the text gives in digits, and that are no subject: sums, sizes, periods."""
        spanned = ((m, text[m.span[0] : m.span[1]]) for m in mentions if m.span and m.value is not None)
        return [m for m, said in spanned if any(map(str.isdigit, said)) and not self._entities[m.entity].subject]

    def complete(self, mentions: Sequence[Mention], earlier: Entities, labels: dict[str, str]) -> Slots:
        """Like `merge`, for an answer. Filling a gap resets nothing: the rest was said together with the gap."""
        changed = (m for m in mentions if m.value is not None and earlier.get(m.entity, m.value) != m.value)
        ended = {name for mention in changed for name in self._entities[mention.entity].resets}
        ended |= {mention.entity for mention in mentions}
        slots = self.merge(mentions, {}, {})
        slots.values = {name: value for name, value in earlier.items() if name not in ended} | slots.values
        slots.labels = {name: label for name, label in labels.items() if name not in ended} | slots.labels
        return slots

    def merge(self, mentions: Sequence[Mention], earlier: Entities, labels: dict[str, str]) -> Slots:
        named = [mention for mention in mentions if mention.value is not None or mention.choices]
        ended = {name for mention in named for name in self._entities[mention.entity].resets}
        ended |= {mention.entity for mention in mentions}
        kept = {name: value for name, value in earlier.items() if name not in ended}
        slots = Slots(kept, {name: labels[name] for name in kept if name in labels})
        for mention in named:
            if mention.value is None:
                slots.doubts[mention.entity] = mention.choices
                continue
            slots.values[mention.entity] = mention.value
            if mention.label is not None:
                slots.labels[mention.entity] = mention.label
        return slots

    def _quotes(self, mention: Mention, text: str) -> bool:
        """A reader takes the message as a document, in which "임대인이 아니라" corrects nothing."""
        spec = self._entities[mention.entity]
        whole = mention.span in (None, (0, len(text))) and mention.value is not None
        return whole and spec.type == "custom" and spec.subject and not (spec.free_text or spec.closed)

    def _is_wording(self, mention: Mention) -> bool:
        """A reader's digest of the whole message, such as its search terms, which names no one thing."""
        spec = self._entities[mention.entity]
        return spec.free_text and spec.type == "custom"

    def _read(self, intent: str, turn: Turn, text: str, earlier: Entities, expected: str | None) -> list[Mention]:
        reading = Reading(
            text, turn.sent_at, intent, turn.vocabulary, earlier, expected, turn.attachments, turn.context.items
        )
        found = {mention.entity: mention for mention in self._by_readers(reading)}
        for mention in self._chosen(reading):
            if mention.entity not in found or found[mention.entity].span is None:
                found[mention.entity] = mention
        if amounts := [name for name in self.of_type(intent, "amount") if name not in found]:
            found |= {mention.entity: mention for mention in self._amounts(amounts, reading)}
        if turn.attachments:
            found |= {name: Mention(name, list(turn.attachments)) for name in self.of_type(intent, "attachments")}
        for name in self.of_type(intent, "topic")[:1]:
            taken = [*turn.cues.spans, *(mention.span for mention in found.values() if mention.span)]
            # A stray noun taken for a topic would narrow a question that has a reader and needs no topic.
            strict = bool(self._readers[intent]) and name != expected and name not in self._required[intent]
            if name not in found and (topic := find_topic(text, taken, self._request_words[intent], strict=strict)):
                found[name] = Mention(name, *topic)
            if name in found and (noun := turn.cues.pointed_noun) and str(found[name].value).partition(" ")[0] == noun:
                del found[name]
        return list(found.values())

    def _by_readers(self, reading: Reading) -> Iterator[Mention]:
        specs = self.specs[reading.intent]
        return (
            mention for read in self._readers[reading.intent] for mention in read(reading) if mention.entity in specs
        )

    def _chosen(self, reading: Reading) -> Iterator[Mention]:
        for name in self.of_type(reading.intent, "choice"):
            if found := self._choices[name].find(reading.text):
                yield Mention(name, *found)

    def _amounts(self, names: list[str], reading: Reading) -> Iterator[Mention]:
        """An amount goes to the entity whose label stands before it, else to the one asked for, else to the next."""
        text, figures = reading.text, list[tuple[int, Span]]()
        figures += [(amount.won, (amount.start, amount.end)) for amount in find_amounts(text)]
        if not figures and reading.expected in names and (answer := parse_amount(text)) is not None:
            figures.append((answer, (0, len(text))))
        free, unlabelled, since = sorted(names, key=lambda name: name != reading.expected), [], 0
        for value, span in figures:
            name = next((name for name in free if (self._entities[name].label or name) in text[since : span[0]]), None)
            since = span[1]
            if name:
                free.remove(name)
                yield Mention(name, value, span, won(value))
            else:
                unlabelled.append((value, span))
        for name, (value, span) in zip(free, unlabelled, strict=False):
            yield Mention(name, value, span, won(value))


class _Choices:
    def __init__(self, spec: Entity) -> None:
        spellings = {spelling: value for value, others in spec.values.items() for spelling in (value, *others)}
        self._values = {_folded(spelling): value for spelling, value in spellings.items()}
        self._any = re.compile("|".join(map(self._expression, sorted(spellings, key=len, reverse=True))), re.I | re.A)

    def find(self, text: str) -> tuple[str, Span] | None:
        found = self._any.search(text)
        return (self._values[_folded(found[0])], found.span()) if found else None

    @staticmethod
    def _expression(spelling: str) -> str:
        expression = " ?".join(map(re.escape, spelling.split()))
        if spelling.isascii():
            return f"(?<![a-z]){expression}(?![a-z])"
        # One syllable is part of too many words to count unless it stands alone, or with a particle.
        return (
            f"(?<![가-힣]){expression}(?=[은는이가을를도만로으요]{{0,2}}(?![가-힣]))"
            if len(spelling) == 1
            else expression
        )


def _folded(spelling: str) -> str:
    return "".join(spelling.lower().split())
