"""The table as a link's fragment. `web/js/lineup/link.js` opens it, so that a reader needs no Python."""

import base64
import json
import zlib

from scorer.lineup.table import Lineup


def fragment(lineup: Lineup) -> str:
    data = lineup.to_dict()
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    return f"t={data['schema']}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
