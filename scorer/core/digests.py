"""What texts are known by: their bare letters, or a short name from which they cannot be read."""

import hashlib
import json


def letters(text: str) -> str:
    """What is left to compare once case, spacing and punctuation are set aside."""
    return "".join(filter(str.isalnum, text.casefold()))


def digest(text: str) -> str:
    return _sha256(text)[:24]


def prompt_name(system: str) -> str:
    """Tells two system prompts apart, and gives neither away."""
    return f"#{digest(system)[:6]}"


def share_id(*parts: str) -> str:
    """In the shape of a random (version 4) UUID. One of the parts must be unknown to the collector."""
    digits = _sha256(json.dumps(["share", *parts]))
    variant = "89ab"[int(digits[16], 16) % 4]
    return f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-{variant}{digits[17:20]}-{digits[20:32]}"


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
