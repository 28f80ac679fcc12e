"""What operators do to an installation: back it up, restore it, clear its dead letters and examine it."""
