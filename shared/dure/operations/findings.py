"""What `dure doctor` reports."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "warning", "fault"]
    """With a fault, some turns fail or can't be served. A warning is a risk."""
    topic: str
    message: str
    remedy: str = ""


def ok(topic: str, message: str) -> Finding:
    return Finding("ok", topic, message)


def warning(topic: str, message: str, remedy: str) -> Finding:
    return Finding("warning", topic, message, remedy)


def fault(topic: str, message: str, remedy: str = "") -> Finding:
    """`remedy` is left out where the message has it."""
    return Finding("fault", topic, message, remedy)
