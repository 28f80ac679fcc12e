"""The papers data set: reading, storing and finding them."""
