"""The router: admits a session's queries in order, and turns words into intents and entities."""
