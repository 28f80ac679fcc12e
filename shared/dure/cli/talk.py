"""`dure ask` and `dure chat`."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import httpx
import typer
from rich.console import Console
from rich.markdown import Markdown

from dure.embedded.home import http_url
from dure.errors import DureError
from dure.messages import new_id
from dure.settings import load_settings

Session = Annotated[str | None, typer.Option(help="Go on with this session.")]
Assistant = Annotated[str | None, typer.Option(help="Route within this assistant only.")]
Token = Annotated[str | None, typer.Option(envvar="DURE_TOKEN", help="A JWT, if authentication is on.")]


def ask(
    text: str,
    session: Session = None,
    assistant: Assistant = None,
    file: Annotated[list[Path] | None, typer.Option(exists=True, dir_okay=False, help="Attach a file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole reply as JSON.")] = False,
    token: Token = None,
) -> None:
    """Ask one question."""
    with _client(token) as http:
        body = {"session_id": session or new_id(), "message": text, "assistant": assistant}
        attachments = [_upload(http, str(body["session_id"]), path) for path in file or ()]
        reply = _turn(http, body | {"attachments": attachments})
        if as_json:
            print(json.dumps(reply, ensure_ascii=False, indent=2))
        else:
            _show(http, reply)


def chat(session: Session = None, assistant: Assistant = None, token: Token = None) -> None:
    """Have a conversation in the terminal. Ctrl-D ends it."""
    session = session or new_id()
    with _client(token) as http:
        http.get("/healthz")
        print(f"Session {session}. Ctrl-D ends the conversation.")
        while True:
            try:
                if message := input("\n> ").strip():
                    _show(http, _turn(http, {"session_id": session, "message": message, "assistant": assistant}))
            except DureError as error:
                print(error, file=sys.stderr)
            except (EOFError, KeyboardInterrupt):
                print()
                return


@contextmanager
def _client(token: str | None) -> Iterator[httpx.Client]:
    url, headers = http_url(load_settings()), {"authorization": f"Bearer {token}"} if token else {}
    try:
        with httpx.Client(base_url=url, headers=headers, timeout=httpx.Timeout(5, read=120), trust_env=False) as http:
            yield http
    except httpx.TransportError as error:
        raise DureError(f"dure doesn't answer at {url} ({error}). Start it with `dure up`.") from None


def _checked(response: httpx.Response) -> httpx.Response:
    if response.is_error:
        response.read()
        is_json = response.headers.get("content-type") == "application/json"
        raise DureError((is_json and response.json().get("message")) or f"{response.url} said {response.status_code}.")
    return response


def _upload(http: httpx.Client, session: str, path: Path) -> str:
    response = http.post("/files", data={"session_id": session}, files={"file": (path.name, path.read_bytes())})
    return str(_checked(response).json()["id"])


def _turn(http: httpx.Client, body: dict[str, Any]) -> dict[str, Any]:
    headers = {"accept": "text/event-stream", "content-type": "application/json"}
    with http.stream("POST", "/chat/message", content=json.dumps(body), headers=headers) as response:
        buffer = b""
        for chunk in _checked(response).iter_bytes():
            *lines, buffer = (buffer + chunk).split(b"\n")
            for event in (json.loads(line[5:]) for line in lines if line.startswith(b"data:")):
                if event["type"] == "team_skip_notification":
                    print(f"↻ {event['message']} ({event['skipped_team']}, {event['data_age']})", file=sys.stderr)
                elif event["type"] in ("error", "refused"):
                    raise DureError(event["message"])
                elif "response" in event:
                    return dict(event["response"])
    raise DureError("The connection ended before the reply came.")


def _show(http: httpx.Client, reply: dict[str, Any]) -> None:
    if sys.stdout.isatty():
        Console().print(Markdown(reply["bot_message"]))
    else:
        print(reply["bot_message"])
    for file in reply["files"]:
        print(f"{file['name']}: {http.base_url.join(file['url'])}")
    if question := reply["interrupt"]:
        print(f"({' / '.join(question['options'])}; session {reply['session_id']})")
