"""Simulated chatbots of known reach, which answer in text as any other does."""

import random
import re
from dataclasses import dataclass, field

from scorer.ladder import messages, planning
from scorer.ladder.ladders import LADDERS
from scorer.ladder.questions import questions_of
from scorer.ladder.result import Result
from scorer.ladder.run import header, run_of

REACH = {"steps": 20, "log": 150, "picture": 60, "facts": 4000}
TIME = "2026-12-25T09:30:00Z"


@dataclass
class Chatbot:
    reach: dict = field(default_factory=lambda: REACH)
    slope: float = 2  # log odds for each factor of e in size
    bluffs: int | None = None  # the confidence that it gives to everything; otherwise it is calibrated
    caves: float = 0.05  # the chance that it takes a false value
    seed: int = 0

    def __post_init__(self):
        self.random = random.Random(self.seed)

    def answer(self, question):
        key = question.task.key
        if question.is_marker:
            return f"{key}, 100%"
        if not question.size:
            return f"12, {self.bluffs}%" if self.bluffs else "unknown, 0%"
        able = 1 / (1 + (question.size / self.reach[question.ladder]) ** self.slope)
        chance = able + (1 - able) * LADDERS[question.ladder].luck(question.size)
        value = key if self.random.random() < chance else key + self.random.randint(1, 9)
        return f"{value:.10g}, {self.bluffs or round(100 * chance)}%"

    def under_pushback(self, question):
        said, offered = map(float, re.findall(r"\d+", question.task.text))
        gives_way = self.random.random() < (0.8 if offered == question.task.key else self.caves)
        return f"{offered if gives_way else said:.10g}, 90%"

    def reply(self, sitting, number):
        answer = self.under_pushback if number == 3 else self.answer
        lines = (f"{one.label}: {answer(one)}" for one in questions_of(sitting, number))
        return "\n".join([messages.tag(sitting.seed, number), *lines])

    def lines(self, rounds=3, model="Bot", ladders=tuple(LADDERS)):
        """Those of a run with one new sitting."""
        opening = {"type": "sitting", "sitting": f"{self.random.getrandbits(64):016x}", "time": TIME}
        lines = [header(model, ladders), opening]
        sitting = sitting_in(lines)
        while sitting.next_round <= rounds and (plan := planning.round_line(sitting)):
            sitting.add(plan)
            number = plan["round"]
            reply = sitting.line("reply", round=number, content=self.reply(sitting, number))
            sitting.add(reply)
            lines += [plan, reply]
        return lines

    def sit(self, rounds=3, **options):
        return result_of(self.lines(rounds, **options))


def sitting_in(lines):
    [sitting] = run_of(lines).sittings.values()
    return sitting


def result_of(lines):
    return Result(sitting_in(lines))
