"""The page's calls."""
