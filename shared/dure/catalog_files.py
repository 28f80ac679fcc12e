"""Reads the assistants' YAML files into one catalog, and reports a mistake with its file and field."""

import pkgutil
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib.metadata import entry_points
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml
from pydantic import ValidationError

from dure.catalog import BUILT_IN_INTENTS, Catalog, CatalogFile, Team
from dure.errors import DureError

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class CatalogError(DureError):
    pass


@cache
def installed_catalog() -> Catalog:
    points = sorted(entry_points(group="dure.assistants"), key=lambda point: point.name)
    return load_catalog({point.name: files(point.module) for point in points})


def load_catalog(folders: Mapping[str, Traversable]) -> Catalog:
    catalog, origins = Catalog(), dict[str, Traversable]()
    parts = [(name, path, _read(path)) for name, folder in folders.items() for path in _yaml_files(folder)]
    for assistant, path, part in parts:
        if part.assistant:
            catalog.assistants[assistant] = part.assistant
        for section in ("teams", "entities", "kinds", "intents"):
            known = getattr(catalog, section)
            for name, spec in getattr(part, section).items():
                # Two assistants may declare one entity or team, if they agree on it.
                if name in known and (section in ("kinds", "intents") or known[name] != spec):
                    raise CatalogError(f"{path}: {section}.{name}: already declared in {origins[f'{section}.{name}']}")
                known[name], origins[f"{section}.{name}"] = spec, path
        catalog.assistant_of |= dict.fromkeys(part.intents, assistant)
        catalog.patterns += part.patterns
        for intent, examples in part.examples.items():
            catalog.examples.setdefault(intent, []).extend(examples)
    for kind in catalog.kinds.values():
        catalog.teams.setdefault(kind.team, Team())

    faults = [f"{path}: {fault}" for _, path, part in parts for fault in _faults(part, catalog)]
    faults += [f"{folders[name]}: assistant: no file has it" for name in folders if name not in catalog.assistants]
    if faults:
        raise CatalogError("\n".join(faults))
    try:
        TopologicalSorter({name: [n.kind for n in kind.needs] for name, kind in catalog.kinds.items()}).prepare()
    except CycleError as error:
        cycle = error.args[1]
        where = f"kinds.{cycle[0]}"
        raise CatalogError(f"{origins[where]}: {where}.needs: goes in a circle: {' → '.join(cycle)}") from None
    catalog.origins = {place: str(path) for place, path in origins.items()}
    return catalog


def resolve(catalog: Catalog, place: str, field: str, reference: str) -> Any:
    """Imports a function that the catalog names at `place`, such as "kinds.glossary"."""
    try:
        return pkgutil.resolve_name(reference)
    except (ImportError, AttributeError) as error:
        raise CatalogError(f"{catalog.origins.get(place)}: {place}.{field}: can't load {reference}: {error}") from None


def _yaml_files(folder: Traversable) -> list[Traversable]:
    return sorted((path for path in folder.iterdir() if path.name.endswith((".yaml", ".yml"))), key=lambda p: p.name)


def _read(path: Traversable) -> CatalogFile:
    try:
        return CatalogFile.model_validate(yaml.load(path.read_text("utf-8"), Loader) or {})
    except (yaml.YAMLError, UnicodeDecodeError) as error:
        raise CatalogError(f"{path}: not valid YAML in UTF-8: {error}") from None
    except ValidationError as error:
        lines = (f"{path}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise CatalogError("\n".join(lines)) from None


def _faults(part: CatalogFile, catalog: Catalog) -> Iterator[str]:
    def unknown(place: str, names: Iterable[str], known: Iterable[str], what: str) -> Iterator[str]:
        return (f"{place}: {name!r} is not {what}" for name in names if name not in known)

    intents = [*catalog.intents, *BUILT_IN_INTENTS]
    if part.assistant and (default := part.assistant.default_intent):
        yield from unknown("assistant.default_intent", [default], intents, "an intent")
    for name, entity in part.entities.items():
        yield from unknown(f"entities.{name}.resets", entity.resets, catalog.entities, "an entity")
        if entity.type == "choice" and not entity.values:
            yield f"entities.{name}.values: a choice needs some"
        if entity.closed and entity.type in ("amount", "topic", "message", "attachments"):
            yield f"entities.{name}.closed: an entity of type {entity.type} comes from the user's own words"
    for name, kind in part.kinds.items():
        conditions = [entity for need in kind.needs for entity in (*need.when, *need.unless)]
        yield from unknown(f"kinds.{name}.inputs", kind.inputs, catalog.entities, "an entity")
        yield from unknown(f"kinds.{name}.requires", kind.requires, kind.inputs, "one of its inputs")
        yield from unknown(f"kinds.{name}.loose", kind.loose, kind.inputs, "one of its inputs")
        yield from unknown(f"kinds.{name}.needs", [need.kind for need in kind.needs], catalog.kinds, "a kind")
        yield from unknown(f"kinds.{name}.needs", conditions, catalog.entities, "an entity")
        yield from unknown(f"kinds.{name}.uses", kind.uses, catalog.kinds, "a kind")
    for name, intent in part.intents.items():
        yield from unknown(f"intents.{name}.wants", intent.wants, catalog.kinds, "a kind")
        yield from unknown(f"intents.{name}.entities", intent.entities, catalog.entities, "an entity")
        yield from unknown(f"intents.{name}.defaults", intent.defaults, catalog.entities, "an entity")
        yield from unknown(f"intents.{name}.query", re.findall(r"{(\w+)}", intent.query), catalog.entities, "an entity")
    yield from unknown("examples", part.examples, intents, "an intent")
    for number, pattern in enumerate(part.patterns):
        yield from unknown(f"patterns.{number}.intent", [pattern.intent], intents, "an intent")
        for field, expression in (("match", pattern.match), ("unless", pattern.unless or "")):
            try:
                re.compile(expression)
            except re.error as error:
                yield f"patterns.{number}.{field}: not a regular expression: {error}"
