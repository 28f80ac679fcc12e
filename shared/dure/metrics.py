"""Prometheus metrics. Labels come from the catalog and from enums, never from a user."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)

TURNS = Counter("dure_turns_total", "Turns that ended.", ["intent", "status"])
TURN_SECONDS = Histogram("dure_turn_seconds", "From the head of the line, or a resume, to the reply.", buckets=BUCKETS)
TEAM_SECONDS = Histogram("dure_team_seconds", "A team's time for one task.", ["team"], buckets=BUCKETS)
REUSE_DECISIONS = Counter("dure_reuse_decisions_total", "Steps, reused or run.", ["team", "decision", "reason"])
REUSE_SAVED = Counter("dure_reuse_saved_seconds_total", "What the reused results once took to make.", ["team"])
REUSE_AUDITS = Counter("dure_reuse_audits_total", "Reused steps that were run again.", ["team", "outcome"])
FALLBACKS = Counter("dure_fallbacks_total", "Fallbacks that fired.", ["error_code", "layer"])
BREAKER_OPEN = Gauge("dure_breaker_open", "1 while a team, or the model, is left alone.", ["team"])
STREAM_LAG = Gauge("dure_stream_lag", "Entries that no consumer has read yet.", ["stream"])
BACKLOG = Gauge("dure_backlog", "Accepted requests that have no reply yet.")
DEAD_LETTERS = Counter("dure_dead_letters_total", "Entries that were set aside in dure:dead.")
REFUSALS = Counter("dure_refusals_total", "Requests that were not accepted.", ["code"])
WEBSOCKETS = Gauge("dure_websockets", "Open WebSockets.")
LLM_TOKENS = Counter("dure_llm_tokens_total", "Tokens that the language model counted.")
