"""`make chaos`: turns under faults, and an independent check of what became of them."""
