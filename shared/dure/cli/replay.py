"""`dure replay`."""

import json
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from dure.cli.replay_log import Logged, read_log
from dure.cli.talk import Token
from dure.client import Client
from dure.datasets import Unreadable
from dure.decoding import read_text
from dure.embedded.home import http_url
from dure.errors import DureError, Refusal
from dure.messages import Reply, Request, Step, new_id
from dure.settings import load_settings

T = TypeVar("T")
SHOWN = 20
PATIENCE_SECONDS = 2
RATE_LIMIT_PAUSE_SECONDS = 5
ABSENT = object()


@dataclass
class Playing:
    """One pass over a log. Replies and faults stand under the position of their request."""

    replies: dict[int, Reply] = field(default_factory=dict)
    faults: dict[int, str] = field(default_factory=dict)
    seconds: float = 0


@dataclass(frozen=True)
class Difference:
    place: str
    session_id: str
    request_id: str
    fields: list[str]


@dataclass(frozen=True)
class Report:
    conversations: int
    turns: int
    team_runs_without_reuse: int
    team_runs_with_reuse: int
    team_runs_saved: int
    team_seconds_saved: float
    """What the steps that reuse spared took in the pass without it."""
    seconds_without_reuse: float
    seconds_with_reuse: float
    differences: list[Difference]


def replay(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="JSON Lines of requests or histories.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    token: Token = None,
) -> None:
    """Play logged conversations with and without reuse, and compare. Fails if a reply differs or a line is bad."""
    try:
        log = read_log(read_text(file.read_bytes()))
    except (Unreadable, OSError) as error:
        raise DureError(f"{file}: {error}") from None
    if not log.requests:
        raise DureError("\n".join([f"{file} holds no request to play.", *log.faults[:SHOWN]]))
    with Client(http_url(load_settings()), token=token, patience=PATIENCE_SECONDS) as client:
        # In this order, since a pass without reuse still fills the store that sessions share.
        reusing, fresh = play(client, log.requests, reuse=True), play(client, log.requests, reuse=False)
    report = compare(log.requests, reusing, fresh)
    faults = log.faults + [fault for _, fault in sorted((fresh.faults | reusing.faults).items())]
    if as_json:
        print(json.dumps(asdict(report) | {"ignored": log.ignored, "faults": faults}))
    else:
        print("\n".join(_lines(report, log.ignored)))
        for fault in faults:
            print(f"Left out {fault}", file=sys.stderr)
    if faults or report.differences:
        raise typer.Exit(1)


def play(client: Client, requests: Sequence[Logged], *, reuse: bool) -> Playing:
    """Plays each conversation in a scratch session, and erases those whatever happens."""
    playing, sessions = Playing(), dict[str, str]()
    try:
        for position, logged in enumerate(requests):
            session = sessions.setdefault(logged.request.session_id, f"replay-{new_id()}")
            try:
                answer = _within_rate(partial(_send, client, logged.request, session, reuse))
            except Refusal as refusal:
                if refusal.status == HTTPStatus.UNAUTHORIZED:
                    raise DureError(refusal.message) from None
                playing.faults[position] = f"{logged.place}: {refusal.message}"
                continue
            if answer:
                playing.replies[position], seconds = answer
                playing.seconds += seconds
    finally:
        for session in sessions.values():
            with suppress(Refusal):  # None of its requests was taken, so it never began.
                _within_rate(partial(client.erase, session))
    return playing


def _send(client: Client, request: Request, session: str, reuse: bool) -> tuple[Reply, float] | None:
    if request.type == "rollback":
        client.rollback(session, request.to_request_id or "")
        return None
    # A file belongs to its session, so the scratch session gets a copy.
    attachments = [client.upload(session, (file_id, client.download(file_id))) for file_id in request.attachments]
    started = time.perf_counter()
    reply = client.ask(
        request.message,
        session_id=session,
        request_id=request.request_id,
        assistant=request.assistant,
        reuse="auto" if reuse and request.reuse != "never" else "never",  # Nobody is there to answer an `ask`.
        attachments=attachments,
        sent_at=request.sent_at,
    )
    return reply, time.perf_counter() - started


def _within_rate(call: Callable[[], T]) -> T:
    while True:
        try:
            return call()
        except Refusal as refusal:
            if refusal.status != HTTPStatus.TOO_MANY_REQUESTS:
                raise
            time.sleep(RATE_LIMIT_PAUSE_SECONDS)


def compare(requests: Sequence[Logged], reusing: Playing, fresh: Playing) -> Report:
    pairs = [(requests[at], reply, fresh.replies[at]) for at, reply in reusing.replies.items() if at in fresh.replies]
    with_reuse = sum(len(_runs(one)) for _, one, _ in pairs)
    without = sum(len(_runs(other)) for _, _, other in pairs)
    spared = (step for _, one, other in pairs for kind, step in _runs(other).items() if kind not in _runs(one))
    return Report(
        conversations=len({logged.request.session_id for logged, _, _ in pairs}),
        turns=len(pairs),
        team_runs_without_reuse=without,
        team_runs_with_reuse=with_reuse,
        team_runs_saved=without - with_reuse,
        team_seconds_saved=round(sum(step.seconds or 0 for step in spared), 3),
        seconds_without_reuse=round(fresh.seconds, 3),
        seconds_with_reuse=round(reusing.seconds, 3),
        differences=[
            Difference(logged.place, logged.request.session_id, logged.request.request_id, fields)
            for logged, one, other in pairs
            if (fields := list(_differing("data", one.data, other.data)))
        ],
    )


def _runs(reply: Reply) -> Mapping[str, Step]:
    """A team ran, too, where it failed and a stale result stood in."""
    return {s.kind: s for s in reply.steps if s.status in ("completed", "failed") or s.reason == "stale_if_error"}


def _differing(path: str, one: Any, other: Any) -> Iterator[str]:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            yield from _differing(f"{path}.{key}", one.get(key, ABSENT), other.get(key, ABSENT))
    elif one != other:
        yield path


def _lines(report: Report, ignored: int) -> Iterator[str]:
    share = report.team_runs_saved / (report.team_runs_without_reuse or 1)
    yield f"Conversations: {report.conversations:,}, with {report.turns:,} turns"
    if ignored:
        yield f"Repeats and commands that were not played: {ignored:,}"
    yield f"Team runs saved: {report.team_runs_saved:,} of {report.team_runs_without_reuse:,} ({share:.0%})"
    yield f"Team time saved: {report.team_seconds_saved:.3f} s"
    yield f"Time in all: {report.seconds_with_reuse:.3f} s with reuse, {report.seconds_without_reuse:.3f} s without"
    yield f"Replies whose data differs: {len(report.differences):,}"
    for one in report.differences[:SHOWN]:
        yield f"  {one.place} (session {one.session_id}): {', '.join(one.fields[:5])}"
    if len(report.differences) > SHOWN:
        yield "  --json lists the rest."
