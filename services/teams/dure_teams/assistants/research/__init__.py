"""The research assistant."""
