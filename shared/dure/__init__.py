"""What dure's services and plug-ins have in common."""
