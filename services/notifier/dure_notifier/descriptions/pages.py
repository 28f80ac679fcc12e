"""The two documents as HTML that needs no script and nothing from another host."""

import json
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from dure_notifier.descriptions.schemas import PUBLISHED, Json

LIMITS = {
    "pattern": "matches",
    "maxLength": "longest",
    "maxItems": "most items",
    "minimum": "from",
    "default": "default",
}
DIRECTIONS = {"receive": "to dure", "send": "from dure"}


def openapi_page(document: Json) -> str:
    routes = [
        (f"{method.upper()} {path}", one) for path, ones in document["paths"].items() for method, one in ones.items()
    ]
    contents = [(_link(one["operationId"], name), _prose(one.get("summary"))) for name, one in routes]
    sections = "".join(_route(name, one) for name, one in routes)
    return _page("HTTP", document, _table(("Route", "Purpose"), contents) + "<h2>Routes</h2>" + sections)


def asyncapi_page(document: Json) -> str:
    servers = [
        (escape(name), _code(f"{server['protocol']}://{server['host']}"), _prose(server["description"]))
        for name, server in document["servers"].items()
    ]
    channels = "".join(_channel(document, name) for name in document["channels"])
    body = _table(("Server", "Address", "Notes"), servers) + "<h2>Channels</h2>" + channels
    return _page("streams and WebSocket", document, body)


def _page(subject: str, document: Json, body: str) -> str:
    info = document["info"]
    downloads = ", ".join(f'<a href="schemas/{name}.json">{name}</a>' for name in PUBLISHED)
    schemas = "".join(_schema(name, schema) for name, schema in document["components"]["schemas"].items())
    return Template((files(__package__) / "page.html").read_text("utf-8")).substitute(
        title=escape(f"{info['title']} {info['version']}: {subject}"),
        body=f"<p>{_prose(info['description'])}</p>{body}<h2>Schemas</h2><p>As JSON Schema: {downloads}.</p>{schemas}",
    )


def _route(name: str, route: Json) -> str:
    parameters = [
        _field(one["name"], one["schema"], one.get("required", False), f"In the {one['in']}.")
        for one in route.get("parameters", ())
    ]
    bodies = [("request", _content(route["requestBody"]), "")] if "requestBody" in route else []
    bodies += [(status, _content(one), _prose(one["description"])) for status, one in route["responses"].items()]
    about = f"{route.get('summary', name)}. {route.get('description', '')}"
    about += " It needs no token." if route.get("security") == [] else ""
    tables = _table(("Parameter", "Type", "Notes"), parameters) + _table(("Body", "Content", "Notes"), bodies)
    return _section(route["operationId"], name, about, tables)


def _content(body: Json) -> str:
    return "<br>".join(
        f"{_type(one['schema']) if one.get('schema') else ''} <small>{escape(media)}</small>"
        for media, one in body.get("content", {}).items()
    )


def _channel(document: Json, name: str) -> str:
    channel, messages, examples = document["channels"][name], [], []
    for operation in document["operations"].values():
        if _target(operation["channel"]) == name:
            for kind in map(_target, operation["messages"]):
                message = document["components"]["messages"][kind]
                way = f"{_code(kind)} <small>{DIRECTIONS[operation['action']]}</small>"
                messages.append((way, _type(message["payload"]), _prose(message.get("summary"))))
                examples += [f"<p>For example: {_literal(one['payload'])}</p>" for one in message.get("examples", ())]
    query = channel.get("bindings", {}).get("ws", {}).get("query", {}).get("properties", {})
    parameters = [_field(key, {"type": "string"} | one, True) for key, one in channel.get("parameters", {}).items()]
    parameters += [_field(key, schema, False, "In the query.") for key, schema in query.items()]
    tables = _table(("Parameter", "Type", "Notes"), parameters) + _table(("Message", "Payload", "When"), messages)
    return _section(name, channel["address"], channel["description"], tables + "".join(examples))


def _schema(name: str, schema: Json) -> str:
    required = schema.get("required", ())
    fields = [_field(key, one, key in required) for key, one in schema.get("properties", {}).items()]
    rules = [
        (_literal(rule["if"]["properties"]["type"]["const"]), ", ".join(map(_code, rule["then"]["required"])))
        for rule in schema.get("allOf", ())
    ]
    body = _table(("Field", "Type", "Notes"), fields) + _table(("With this type", "These are required"), rules)
    return _section(name, name, schema.get("description"), body or f"<p>{_type(schema)}</p>")


def _field(name: str, schema: Json, required: bool, where: str = "") -> tuple[str, str, str]:
    limits = [
        f"{words} {_literal(one[key])}"
        for one in (schema, *schema.get("anyOf", ()))
        for key, words in LIMITS.items()
        if one.get(key) is not None and not (key == "default" and required)
    ]
    notes = f"{where} {_prose(schema.get('description'))} <small>{'; '.join(limits)}</small>"
    return _code(name) + ("" if required else " <small>optional</small>"), _type(schema), notes


def _type(schema: Json) -> str:
    if "$ref" in schema:
        return _link(_target(schema), _target(schema))
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    if "const" in schema or "enum" in schema:
        return " or ".join(map(_literal, schema.get("enum") or [schema["const"]]))
    if "items" in schema:
        return f"list of {_type(schema['items'])}"
    if "properties" in schema:
        return ", ".join(f"{_code(name)}: {_type(one)}" for name, one in schema["properties"].items())
    return escape(schema.get("format") or schema.get("type", "anything"))


def _target(reference: Json) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _section(anchor: str, title: str, about: str | None, body: str) -> str:
    return f'<section id="{escape(anchor)}"><h3>{escape(title)}</h3><p>{_prose(about)}</p>{body}</section>\n'


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The cells are HTML already."""
    lines = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>\n" for row in rows)
    return lines and f"<table><tr>{''.join(f'<th>{heading}</th>' for heading in headings)}</tr>\n{lines}</table>"


def _link(anchor: str, text: str) -> str:
    return f'<a href="#{escape(anchor)}">{escape(text)}</a>'


def _prose(text: str | None) -> str:
    """The only Markdown in these documents is `code`."""
    return "".join(_code(part) if at % 2 else escape(part) for at, part in enumerate((text or "").split("`")))


def _literal(value: Any) -> str:
    return _code(json.dumps(value, ensure_ascii=False))


def _code(text: str) -> str:
    return f"<code>{escape(text)}</code>"
