"""`make bench-peers`: dure beside Aegra and `langgraph dev`, on loopback, in one run."""
