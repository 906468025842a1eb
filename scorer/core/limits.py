"""How much input is accepted."""

from scorer.core.errors import ReplyError

MAX_CHARACTERS = 1_000_000
MAX_REPEATS = 1000
LONGEST_SHARED_NAME, LONGEST_SHARED_VERSION = 60, 40  # of a model, where a collector gets them apart


def too_long() -> ReplyError:
    return ReplyError(
        "too-long",
        f"This text is over the limit of {MAX_CHARACTERS:,} characters. A reply is usually about 3,000: "
        "copy only the chatbot's reply.",
    )
