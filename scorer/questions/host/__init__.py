"""What own questions need on a host alone."""
