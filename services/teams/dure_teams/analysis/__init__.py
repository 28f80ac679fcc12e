"""The analysis team: summaries, risk and loan arithmetic."""
