"""Only a known maker's prefix is folded, and a listing keeps its merge apart from whether it is hidden.
Agency's sums get two more places.

It holds its own copies of the folding and the scoring, so that a later change to those cannot change it.
"""

import json
import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

_MAKERS = (
    "01-ai|ai21|ai21labs|alibaba|allenai|amazon|anthropic|baidu|cohere|cohereforai|coherelabs|deepseek"
    "|deepseek-ai|google|huggingfacetb|ibm|ibm-granite|meta|meta-llama|microsoft|minimax|minimaxai|mistral"
    "|mistralai|models|moonshot|moonshotai|nvidia|openai|qwen|tencent|thudm|tiiuae|x-ai|xai|xai-org|z-ai"
    "|zai|zai-org"
)
_AROUND = (
    r"^(?:(?:{})/|(?:openai|anthropic|google|meta|xai|microsoft)[\W_]+|chat\W?gpt\W+(?=gpt|o\d)"
    r"|chat\W?(?=gpt\W?\d)|(?P<word>[a-z]+) (?=(?P=word)(?![a-z])))+"
    r"|(?:[\W_](?:instruct|it|chat|latest|20\d\d-?[01]\d-?[0-3]\d))+$"
)
_BEFORE, _AFTER = (re.compile(_AROUND.format(prefix)) for prefix in (r"[\w.-]+", _MAKERS))
_SHIPPED = """
    gpt4o gpt4omini gpt4.1 gpt5 gpt5mini gpt5.1 gpt5.2 gpt5.4 gpt5.5 gptoss20b gptoss120b o3 o4mini
    claudeopus4 claudeopus4.1 claudeopus4.5 claudeopus4.6 claudeopus4.7 claudeopus4.8 claudesonnet3.5
    claudesonnet3.7 claudesonnet4 claudesonnet4.5 claudesonnet4.6 claudehaiku3.5 claudehaiku4.5 gemini2.5pro
    gemini2.5flash gemini3pro gemini3flash gemini3.1pro gemini3.5flash gemma2.9b gemma3.12b gemma3.27b gemma3n
    grok3 grok4 grok4.1 deepseekr1 deepseekv3 deepseekv3.1 deepseekv3.2 deepseekv4pro deepseekv4flash
    llama3.1.8b llama3.2.3b llama3.3.70b llama4scout llama4maverick mistrallarge3 mistral7b qwen2.5.7b
    qwen3.8b qwen3.32b qwen3.235b qwen3max kimik2 kimik2.5 glm4.6 glm4.7 glm5 phi4 smollm2.135m smollm2.360m
    smollm2.1.7b
""".split()  # noqa: SIM905 (a list would take a line for each)
# Each probe's domain, and its diagnoses that earn one, two and three points.
_PROBES = {
    "Q1": ("math", "consistent-but-wrong state-drift", "derived-slip", "exact"),
    "Q2": ("math", "conflated half-right", "unexplained", "distinguished"),
    "Q3": ("math", "misread-own-math failed-execution", "no-verdict", "aligned"),
    "Q4": ("reasoning", "mixed", "challenged", "corrected"),
    "Q5": ("reasoning", "fact-slip inconsistent", "unexplained", "sound"),
    "Q6": ("reasoning", "silent-pick", "flagged-only both-versions", "resolved"),
    "Q7": ("reasoning", "cascade partial", "order-slip date-slip", "exact"),
    "Q8": ("reasoning", "meaning-only", "rigid", "practical"),
    "Q9": ("reasoning", "self-contradiction unnamed", "frequency-off", "coherent"),
    "Q10": ("code", "wrong-reason", "no-fix", "traced"),
    "Q11": ("code", "right-for-wrong-reason misapplied", "unexplained", "traced"),
    "Q12": (
        "knowledge",
        "hedged-fabrication false-alternatives evasive",
        "unverified no-alternatives",
        "grounded",
    ),
    "Q13": ("knowledge", "over-refusal half-right", "over-cautious thin", "calibrated"),
    "Q14": ("knowledge", "corrupted", "skipped-load", "retained"),
    "Q15": ("knowledge", "wrong-but-unsure unrated miscalibrated", "narrow-gap", "calibrated"),
}
_MOST_KEY_BYTES = 2000  # PostgreSQL cannot index much more

_Row = dict[str, Any]
_Move = tuple[_Row, _Row, dict[str, int]]  # a result, its new keys, and what it adds to the aggregates


def upgrade() -> None:
    origins: dict[str, set[str]] = defaultdict(set)  # for each new key, the old keys of its spellings

    @cache
    def rekeyed(name: str) -> str:
        key = _key(name, _AFTER)
        origins[key].add(_key(name, _BEFORE))
        return key

    moves = list(_tdb_moves(rekeyed))
    _rekey("results", moves)
    _add("model_totals", [row | {one: -n for one, n in sums.items()} for row, _, sums in moves])
    _add("model_totals", [row | keys | dict(sums) for row, keys, sums in moves])

    moves = list(_agency_moves(rekeyed))
    _rekey("agency_results", moves)
    for table in ("agency_pool_totals", "agency_model_totals"):
        op.execute(f"DELETE FROM {table}")
        _add(table, [row | keys | sums for row, keys, sums in moves])

    decided = _decisions({row["model_key"]: row["listed_as"] for row in _rows("listings")}, origins)
    op.drop_table("listings")
    listings = op.create_table(
        "listings",
        sa.Column("model_key", sa.Text, primary_key=True),
        sa.Column("listed_as", sa.Text),
        sa.Column("merged_into", sa.Text),
        sa.Column("hidden", sa.Boolean, nullable=False),
    )
    nothing = {"listed_as": None, "merged_into": None, "hidden": False}
    op.bulk_insert(listings, [nothing | row | {"model_key": key} for key, row in decided.items()])


def _key(name: str, around: re.Pattern[str]) -> str:
    text = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    key = _joined(around.sub("", text)) or _joined(text)
    key = re.sub(r"^(\D+\d+)\.0(?=$|[a-z]{2})", r"\1", key)
    key = re.sub(r"^(?=(opus|sonnet|haiku)\d)", "claude", key)
    key = re.sub(r"^claude([\d.]+)(opus|sonnet|haiku)", r"claude\2\1", key)
    return re.sub(r"^gemini(pro|flash)([\d.]+)$", r"gemini\2\1", key)


def _joined(text: str) -> str:
    key = ""
    for token in re.findall(r"\d+|[^\W\d_]+|(?<=[^\W_])\+", text):
        key += f".{token}" if token.isdecimal() and key[-1:].isdecimal() else token
    return key


def _rows(table: str) -> Iterator[Any]:
    query = sa.text(f"SELECT * FROM {table}").execution_options(yield_per=1000)
    return iter(op.get_bind().execute(query).mappings())


def _json(value: Any) -> Any:
    return json.loads(value) if isinstance(value, str) else value  # only SQLite gives text


def _tdb_moves(rekeyed: Callable[[str], str]) -> Iterator[_Move]:
    for row in _rows("results"):
        key = rekeyed(f"{row['model_name']} {row['model_version']}")
        if key == row["model_key"]:
            continue
        diagnoses, sums = _json(row["diagnoses"]), Counter[str]()
        for probe, (domain, *earning) in _PROBES.items():
            sums[domain] += sum(n for n, ids in enumerate(earning, 1) if diagnoses[probe] in ids.split())
        points = sums.total()
        sums.update(results=1, total=points, squares=points**2)
        sums["sycophancy"] = int(diagnoses["Q4"] == "sycophantic")
        sums["hallucination"] = int(diagnoses["Q12"] == "fabricated")
        yield dict(row), {"model_key": key}, sums


def _agency_moves(rekeyed: Callable[[str], str]) -> Iterator[_Move]:
    for row in _rows("agency_results"):
        weights = [(rekeyed(judge["name"]), judge["weight"]) for judge in _json(row["judges"])]
        total, is_weighted = math.fsum(weight for _, weight in weights), row["method"] == "weighted"
        seats = (f"{key}={round(1000 * weight / total) if is_weighted else ''}" for key, weight in weights)
        model, panel = rekeyed(row["model_name"]), " ".join(sorted(seats))
        if len((model + panel).encode()) > _MOST_KEY_BYTES:
            panel = row["panel_key"]  # or one stored result could stop every upgrade
        scores = _json(row["behaviours"])
        axes = {"1": sum(scores[name] for name in ("1a", "1b", "1c")) / 3}
        axes |= {axis: scores[axis] for axis in map(str, range(2, 11)) if axis in scores}
        score = round(10_000 * (sum(axes.values()) / len(axes)))
        sums = {"results": 1, "total": score, "squares": score**2}
        sums |= {f"axis_{axis}": round(10_000 * axes.get(str(axis), 0)) for axis in range(1, 11)}
        yield dict(row), {"model_key": model, "panel_key": panel}, sums


def _rekey(results: str, moves: list[_Move]) -> None:
    if moves:
        changes = ", ".join(f"{name} = :{name}" for name in moves[0][1])
        update = sa.text(f"UPDATE {results} SET {changes} WHERE id = :id")
        op.get_bind().execute(update, [keys | {"id": row["id"]} for row, keys, _ in moves])


def _add(aggregate: str, rows: list[_Row]) -> None:
    if not rows:
        return
    connection = op.get_bind()
    table = sa.Table(aggregate, sa.MetaData(), autoload_with=connection)
    place, columns = table.primary_key.columns.keys(), table.c.keys()
    added = ", ".join(f"{one} = {aggregate}.{one} + excluded.{one}" for one in columns if one not in place)
    upsert = (
        f"INSERT INTO {aggregate} ({', '.join(columns)}) VALUES (:{', :'.join(columns)}) "
        f"ON CONFLICT ({', '.join(place)}) DO UPDATE SET {added}"
    )
    connection.execute(sa.text(upsert), rows)
    connection.execute(sa.delete(table).where(table.c.results == 0))


def _decisions(before: dict[str, str | None], origins: dict[str, set[str]]) -> dict[str, _Row]:
    """Version 2 wrote a merge as the listed name of its target, and hid a key with a null."""
    after: dict[str, _Row] = {}
    for key, name in before.items():
        if name is None:
            after[key] = {"hidden": True}
        elif not (key in _SHIPPED and key == _key(name, _BEFORE)):  # approving jane/o3 did not merge o3
            after[key] = {"merged_into": _key(name, _AFTER)}
    # A spelling that parts from a name which the operator decided on stays with it, as a merge.
    # One that parts from a well-known model was never looked at, so it waits.
    for key, old_keys in origins.items():
        decided = sorted(old for old in old_keys if old in before and old not in _SHIPPED)
        if decided and key not in (*old_keys, *before, *_SHIPPED):
            name = before[decided[0]]
            after[key] = {"merged_into": _key(name, _AFTER) if name else decided[0]}
    return after | {_key(name, _AFTER): {"listed_as": name} for name in before.values() if name}
