"""What the page may send to a collector about a TDB result."""

from typing import Any

from scorer.digests import share_id
from scorer.result import Result


def _offer(result: dict[str, Any], text: str, secret: str) -> dict[str, Any]:
    """The id ignores spacing and markup, which depend on how the reply was copied."""
    summary = Result.from_dict(result).summary()
    reply = "".join(filter(str.isalnum, text.casefold()))
    return {"id": share_id(secret, summary.form, reply), "summary": summary.to_dict()}


METHODS = {"offer": _offer}
