"""Own questions: a person's spreadsheet, as a test. Its public names are in `api`."""
