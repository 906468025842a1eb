"""The calls of the Ladder's page."""
