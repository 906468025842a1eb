"""The reader's speed on an ordinary reply, and its growth on awkward text.

Run: .venv/bin/python tests/benchmarks/reader.py [--size CHARACTERS] [NAME...]
"""

import argparse
import json
import random
import statistics
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

import scorer
from scorer.core.limits import MAX_CHARACTERS

CORPUS = Path(__file__).parent.parent / "corpus/named"
ORDINARY_SIZE = 4096
TARGET_MS = 10
MOST_SECONDS = 5  # for a reply at the size limit
GROWTH = 4
MOST_GROWTH = 2 * GROWTH  # quadratic work would grow 16 times

RUNS = {
    "digits": "1234567890",
    "numbers": "12 345, 6.7 8/9 ",
    "spaces": " ",
    "line breaks": "\n",
    "letters": "a",
    "brackets": "([{",
    "closed brackets": "(a) [1] ",
    "quotes": '"one two" \'x ',
    "stars": "*_`",
    "dollars": "$1 \\frac{",
    "labels": "Q1a: Q2b: 5 ",
    "list items": "1. a) x\n",
    "tags": "<think></think>",
    "corrections": "wait, no, 5. Actually yes. ",
    "verdicts": "yes, no, true, not false but ",
    "dates": "launch April 4, audit March 26, ",
    "citations": "Rasch & Born (2013), Smith 1999; ",
    "escapes": "%20a%0A%",
    "reworded questions": "What is the probability that it is ",
    "topic words": "negative copy relativity kill process blue moon rules conflict iron 90% not found DELTA ",
}
# No two neighbours are alike in these, so that nothing can be passed over as a repeat.
DRAWN = {
    "single digits": "{small} ",
    "fractions": "{small}/{day} ",
    "percentages": "{large}% ",
    "sums": "{small}+{day}={large} ",
    "years": "1{large} ",
    "many dates": "May {day}, ",
    "short lines": "{day}\n",
    "short sentences": "{day}. ",
    "table rows": "| {small} | {day} |\n",
    "any labels": "Q{small}b: {day}\n",
}
_DICE = random.Random(0)
RUNS |= {
    name: "".join(
        shape.format(small=_DICE.randint(1, 9), day=_DICE.randint(1, 28), large=_DICE.randint(500, 999))
        for _ in range(300)
    )
    for name, shape in DRAWN.items()
}


def awkward_texts(unit, size):
    """The run alone, under one label, under each probe's first label, and under each one's last."""
    yield "alone", unit * (size // len(unit))
    for label in ("Q2a", "Q7a", "Q15a"):  # the probes that weigh each value the longest
        yield f"under {label}", f"{label}: " + unit * ((size - 6) // len(unit))
    share = unit * (size // 16 // len(unit))
    for name, parts in (("first parts", "aaa a aaaaaaaaa"), ("last parts", "ccb c dccbbbbbb")):
        yield name, "\n".join(f"Q{n}{part.strip()}: {share}" for n, part in enumerate(parts, 1))


def seconds(text):
    start = time.process_time()
    with suppress(scorer.ReplyError):
        scorer.score(text)
    return time.process_time() - start


def peak_bytes(text):
    tracemalloc.start()
    seconds(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def ordinary():
    lines = (CORPUS / "replies.jsonl").read_text("utf-8").split("\n")
    texts = sorted(
        (json.loads(line)["text"] for line in lines if line), key=lambda t: abs(len(t) - ORDINARY_SIZE)
    )
    texts = texts[:5]
    times = [min(seconds(text) for _ in range(30)) * 1000 * ORDINARY_SIZE / len(text) for text in texts]
    median = statistics.median(times)
    print(f"4 KB reply: median {median:.1f} ms, slowest {max(times):.1f} ms (target {TARGET_MS})")
    return median <= TARGET_MS


def growth(names, size):
    print(f"\nFrom {size // GROWTH:,} to {size:,} characters (linear is {GROWTH}):")
    is_linear, slowest = True, (0.0, "")
    for name in names:
        pairs = zip(awkward_texts(RUNS[name], size // GROWTH), awkward_texts(RUNS[name], size), strict=True)
        for (place, small), (_, large) in pairs:
            took = seconds(large)
            slowest = max(slowest, (took, f"{name}, {place}"))
            ratio = took / seconds(small)
            memory = peak_bytes(large[: len(large) // 10]) / peak_bytes(small[: len(small) // 10])
            is_linear &= max(ratio, memory) <= MOST_GROWTH
            print(f"{name:16} {place:12} {took:6.2f} s  time x{ratio:.1f}  memory x{memory:.1f}", flush=True)
    print(f"The slowest took {slowest[0]:.1f} s: {slowest[1]} (target {MOST_SECONDS} s)")
    return is_linear and slowest[0] <= MOST_SECONDS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(RUNS))
    parser.add_argument("--size", type=int, default=MAX_CHARACTERS)
    args = parser.parse_args()
    raise SystemExit(not all([ordinary(), growth(args.names, args.size)]))
