"""Ranked search in PostgreSQL."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from dure.database import Connection, sql
from dure.results import Entities
from dure_teams.research.papers.paper import Paper, name_words
from dure_teams.research.papers.query import Concept, Topic, any_of, rarity, required, sufficient

PACKAGE = "dure_teams.research.papers"
FEWEST = 3
"""Partial matches only fill a list up to this length."""
GENERAL_WEIGHT = 0.3


@dataclass(frozen=True)
class Filters:
    first_year: int | None = None
    last_year: int | None = None
    author: str | None = None
    category: str | None = None

    @classmethod
    def of(cls, inputs: Entities) -> "Filters":
        years = inputs.get("paper_years", {})
        return cls(years.get("from"), years.get("to"), inputs.get("author"), inputs.get("paper_category"))

    def arguments(self) -> tuple[Any, ...]:
        """$1 to $4 of each statement that includes `matching.sql`. Initials are left out, as papers vary in them."""
        words = name_words(self.author or "")
        names = [word for word in words if len(word) > 1] or words
        return self.first_year, self.last_year, names if self.author else None, self.category


@dataclass
class Found:
    papers: list[Paper] = field(default_factory=list)
    partial: list[Paper] = field(default_factory=list)
    """These reach the floor, but lack a part of the topic."""


def filtered(name: str) -> str:
    """A statement in which `matching` stands for the papers that pass the filters."""
    return f"WITH matching AS NOT MATERIALIZED ({sql(PACKAGE, 'matching')}) {sql(__package__, name)}"


async def plan_each_query(db: Connection) -> None:
    await db.execute(sql(PACKAGE, "planning"))


async def load_papers(db: Connection, ids: Sequence[str]) -> list[Paper]:
    return [Paper(*row) for row in await db.fetch(sql(PACKAGE, "load"), ids)]


async def weigh(db: Connection, topic: Topic) -> dict[Concept, float]:
    """Each concept's weight. Those that are only stop words ("is", "all") are left out."""
    rows = await db.fetch(sql(PACKAGE, "frequencies"), [c.query(phrase=False) for c in topic.concepts])
    return {
        concept: rarity(row["matches"], row["papers"]) * (GENERAL_WEIGHT if concept.is_general else 1)
        for concept, row in zip(topic.concepts, rows, strict=True)
        if row["is_searchable"]
    }


async def find(
    db: Connection, topic: Topic, filters: Filters, count: int, *, newest: bool = False, fewest: int = FEWEST
) -> Found:
    """Named papers, then those with the whole topic in their title, then in their abstract, then most of it."""
    found = Found()
    if not topic.is_understood:
        return found
    await plan_each_query(db)
    if topic.is_blank:
        ids = await db.fetch(filtered("newest"), *filters.arguments(), count)
        return Found(await load_papers(db, [row["arxiv_id"] for row in ids]))
    if not (weights := await weigh(db, topic)):
        return found
    if topic.named and not newest:
        ids = await db.fetch(filtered("named"), *filters.arguments(), topic.named[:count])
        found.papers = await load_papers(db, [row["arxiv_id"] for row in ids])

    async def more(parts: Sequence[Sequence[Concept]], up_to: int, *, in_title: bool = False) -> list[Paper]:
        if len(found.papers) >= up_to or not parts:
            return []
        ids = await db.fetch(
            filtered("search"),
            *filters.arguments(),
            any_of(parts, phrase=False),
            any_of(parts),
            in_title,
            any_of(([concept] for concept in weights), phrase=False),
            [concept.query() for concept in weights],
            list(weights.values()),
            topic.text,
            newest,
            [paper.arxiv_id for paper in found.papers],
            up_to - len(found.papers),
        )
        return await load_papers(db, [row["arxiv_id"] for row in ids]) if ids else []

    if not newest:
        found.papers += await more([required(weights)], count, in_title=True)
    found.papers += await more([required(weights)], count)
    found.partial = await more(sufficient(weights), min(count, fewest))
    return found
