"""What the Ladder stores. Every page has this module, so that each can tell these files from replies."""

from scorer.core.kinds import Kind, member

NAME = "Ladder"
RUN = Kind(
    "a Ladder run", "Open it on the Ladder page, or give it to `tdb score`.", "ladder", "tdb-ladder-run"
)
REPORT = Kind("a report on a Ladder run", "Give the run file itself.", mark=member("instrument", "ladder"))
SUMMARY = Kind("a summary")
KINDS = (RUN, REPORT)


def is_report(text: str) -> bool:
    """By words of ours that no chatbot is shown."""
    return "facts_reach" in text or all(
        word in text for word in ("Obscure facts", "Long document", "Calculation")
    )
