"""The document team: reviews and drafts leases."""
