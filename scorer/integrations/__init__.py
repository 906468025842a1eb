"""The scorer inside other tools for evaluation. It depends on none of them. docs/other-tools.md shows how."""
