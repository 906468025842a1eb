"""Own questions: a person's spreadsheet of questions and answers, as a test. Its public names are in `api`."""
