"""The Compare page's calls."""
