"""The optional language model: any OpenAI-compatible server, and the checks on what it writes."""
