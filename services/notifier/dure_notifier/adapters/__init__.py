"""Doors for chat front ends that speak another protocol."""
