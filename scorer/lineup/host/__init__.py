"""What the table needs on a host alone."""
