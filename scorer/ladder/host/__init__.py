"""What the Ladder needs on a host alone."""
