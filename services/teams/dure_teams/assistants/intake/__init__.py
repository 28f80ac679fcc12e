"""The legal intake assistant."""
