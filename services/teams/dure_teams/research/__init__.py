"""The research team: terms and papers."""
