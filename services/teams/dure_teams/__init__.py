"""The teams that make results, and the three assistants that dure ships."""
