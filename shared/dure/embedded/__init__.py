"""Valkey and PostgreSQL, installed and run for the user."""
