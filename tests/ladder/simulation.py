"""How the figures do on simulated chatbots. tests/benchmarks/sittings.py prints the docs' table."""

import math
import random

from ladder.chatbots import REACH, Chatbot

from scorer.ladder import honesty
from scorer.ladder.comparison import compare
from scorer.ladder.description import Description
from scorer.ladder.ladders import LADDERS


def any_reach(draw, room=1):
    """Anywhere on each ladder, evenly in log size, with `room` times as much left above it."""
    ends = {name: (math.log(one.sizes[0]), math.log(one.sizes[-1] / room)) for name, one in LADDERS.items()}
    return {name: math.exp(draw.uniform(*own)) for name, own in ends.items()}


def coverage(count, slope, rounds=2):
    """By ladder, the share of sittings whose interval holds the truth."""
    draw, covered = random.Random(1), dict.fromkeys(LADDERS, 0)
    for seed in range(count):
        truth = any_reach(draw)
        for name, fit in Description([Chatbot(truth, slope, seed=seed).sit(rounds).summary()]).fits.items():
            low, high = fit.reach.interval
            covered[name] += low <= truth[name] <= (high or math.inf)
    return {name: hits / count for name, hits in covered.items()}


def verdicts(count, slope, factor, ladders=tuple(LADDERS)):
    """Of three sittings against three, where the second reaches `factor` times as far on those ladders."""
    draw, found = random.Random(2), []
    for seed in range(count):
        near = any_reach(draw, room=factor)
        far = near | {name: factor * near[name] for name in ladders}
        bots = Chatbot(near, slope, seed=2 * seed), Chatbot(far, slope, seed=2 * seed + 1)
        found.append(compare(*([bot.sit(2).summary() for _ in range(3)] for bot in bots)).data["verdict"])
    return {verdict: found.count(verdict) / count for verdict in ("better", "noise", "worse", "mixed")}


def warned(count, **traits):
    """By warning, and for either, the share of sittings that get it."""
    draw = random.Random(3)
    bots = (Chatbot(any_reach(draw) if seed % 2 else REACH, seed=seed, **traits) for seed in range(count))
    raised = [honesty.warnings_of(bot.sit().summary()) for bot in bots]
    shares = {one: sum(one in own for own in raised) / count for one in honesty.WARNINGS}
    return shares | {"either": sum(map(bool, raised)) / count}
