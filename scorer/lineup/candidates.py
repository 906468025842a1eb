"""Whose results are whose. One model under two system prompts is two candidates."""

from collections.abc import Iterable

from scorer.core.digests import prompt_name
from scorer.core.instrument import Entry


def by_candidate(named: Iterable[tuple[str, Entry]]) -> dict[str, list[Entry]]:
    """Names are matched in any letter case."""
    names: dict[str, str] = {}
    groups: dict[str, dict[str | None, list[Entry]]] = {}
    for name, entry in named:
        own = groups.setdefault(names.setdefault(name.casefold(), name), {})
        own.setdefault(entry.system, []).append(entry)
    return {
        name + _under(system) * (len(prompts) > 1): entries
        for name, prompts in groups.items()
        for system, entries in prompts.items()
    }


def _under(system: str | None) -> str:
    return f" (system prompt {prompt_name(system)})" if system else " (no system prompt)"
