"""The supervisor: plans a turn, decides on reuse, dispatches, falls back and composes the reply."""
