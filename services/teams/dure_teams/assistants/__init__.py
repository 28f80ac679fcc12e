"""One package for each assistant: its catalog, examples and entity readers."""
