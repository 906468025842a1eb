"""The Ladder: questions that grow until the chatbot fails. docs/ladder.md describes it."""
