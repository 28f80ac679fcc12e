"""How dure holds up under many turns, sockets and rows, and what a turn costs."""
