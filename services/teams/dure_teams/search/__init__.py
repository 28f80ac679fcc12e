"""The search team: deals, statutes and loan products."""
