"""The intake team: a legal interview."""
