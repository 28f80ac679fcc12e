"""The housing assistant."""
