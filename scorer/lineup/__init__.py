"""Several models side by side, for any instrument. Its public names are in `api`."""
