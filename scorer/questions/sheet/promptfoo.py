"""promptfoo's `__expected` cells, as an answer and a check."""

import re
from collections.abc import Sequence

_ASSERTION = re.compile(
    r"(?P<not>not-)?(?P<type>[a-z][a-z0-9-]*)(?:\([\d.]+\))?(?::\s*(?P<value>.*))?", re.DOTALL
)
_JOINTS = {"equals": None, "contains": None, "contains-all": "; ", "contains-any": " | "}
# Any other word before a colon is part of a plain answer, as it is for promptfoo.
_OTHERS = re.compile(
    r"""(?: is | contains | llm | model | context | classifier | trace | trajectory | rouge | perplexity
          | select | max | answer | conversation | finish | tool | word | skill | search | agent
        )-[a-z0-9-]+
      | javascript | fn | eval | python | ruby | regex | similar | grade | factuality | levenshtein
      | starts-with | webhook | cost | latency | bleu | gleu | meteor | g-eval | moderation | perplexity
      | classifier | guardrails | file""",
    re.VERBOSE,
)


def translate(cells: Sequence[str]) -> tuple[str, str, list[str]]:
    """The answer, its kind (empty to infer it), and the types of assertion that have no match here."""
    terms, unknown, is_inferred = [], [], len(cells) == 1
    for cell in cells:
        found = _ASSERTION.fullmatch(cell)
        name = found["type"].replace("icontains", "contains") if found else ""
        if found and name in _JOINTS and found["value"] is not None:
            values = [one.strip() for one in found["value"].split(",")] if _JOINTS[name] else [found["value"]]
            if any(re.search("[;|]", one) for one in values) or (found["not"] and name == "contains-all"):
                unknown.append(cell.partition(":")[0])
            terms.append("not: " * bool(found["not"]) + (_JOINTS[name] or "").join(values))
            is_inferred = is_inferred and not (found["not"] or _JOINTS[name])
        elif found and _OTHERS.fullmatch(name) and (found["value"] is not None or "-" in name):
            unknown.append(cell.partition(":")[0])
        else:
            terms.append(cell)
    return ("; ".join(cells) if unknown else "; ".join(terms)), "" if is_inferred else "words", unknown
