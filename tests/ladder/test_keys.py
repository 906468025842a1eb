"""Every key follows from what the chatbot is shown, and a seed always gives the same questions."""

import hashlib
import json
import re
from collections import Counter

import pytest
from ladder import solver
from ladder.chatbots import REACH, Chatbot, sitting_in
from replies import FIXTURES

from scorer.ladder import messages
from scorer.ladder.ladders import LADDERS, drawing, facts, log, picture, steps
from scorer.ladder.questions import questions_of


def assert_solved(sitting):
    sent = ""
    for number in (1, 2):
        sent += messages.document(sitting, number) or ""
        message, png = messages.message(sitting, number), messages.png(sitting, number)
        ours = {one.label: (one.size, one.task.key) for one in questions_of(sitting, number)}
        assert list(solver.questions_in(message)) == list(ours)
        del ours[f"M{3 * number}"]
        solved = solver.solve(message, sent, png)
        assert solved.keys() == ours.keys()
        for label, (size, key) in ours.items():
            assert solved[label] == (pytest.approx(size, rel=0.1 if label[0] == "P" else 0), key)


@pytest.mark.parametrize("seed", range(40))
def test_a_solver_finds_each_key_in_the_text_and_the_pixels(seed):
    """From the weakest chatbot to one that goes off the top."""
    reach = {name: size * 2 ** (seed / 3 - 6) for name, size in REACH.items()}
    assert_solved(sitting_in(Chatbot(reach, seed=seed).lines(2)))


@pytest.mark.parametrize("size", steps.LADDER.sizes)
def test_no_calculation_meets_itself(size):
    for seed in range(10):
        task = steps.LADDER.make(f"{seed}", size, 0, "S1")
        run = solver.steps(task.text)
        assert (len(set(run)), run[-1]) == (size + 1, task.key)
        assert len(task.text) < 200


def test_the_lowest_rung_is_one_step_on_two_digits():
    assert all(max(solver.numbers_in(steps.LADDER.make(f"{n}", 1, 0, "S1").text)) < 100 for n in range(50))


@pytest.mark.parametrize("seed", range(5))
def test_the_longest_log_plays_out_and_has_every_kind_of_event(seed):
    text = log.document(f"{seed}", 256, (1, 2)) + log.document(f"{seed}", 4096, (3, 4))
    task = log.LADDER.make(f"{seed}", 4096, 0, "L1")
    assert solver.purses(text, 4096)[re.search(r"does (\w+)", task.text)[1]] == task.key
    assert all(text.count(words) > 50 for words in ("never", " was ", "swap", "digit", "third richest"))


@pytest.mark.parametrize("size", picture.LADDER.sizes)
def test_no_shapes_touch_and_the_picture_needs_no_shrinking(size):
    png = picture.png("seed", [("P10", size, 0)], 12345)
    rows = solver.pixels(png)
    [shapes] = solver.boxes(png)
    task = picture.LADDER.make("seed", size, 0, "P10")
    assert shapes.count(re.search(r"many (\w+)", task.text)[1]) == task.key
    assert len(shapes) == pytest.approx(size, rel=0.1)
    assert max(len(rows), len(rows[0])) <= 1024


def test_a_boxs_total_cannot_be_told_from_its_rung():
    assert len({len(solver.boxes(picture.png(f"{n}", [("P1", 91, 0)], 12345))[0]) for n in range(10)}) > 4


def test_the_pictures_number_is_its_markers_key():
    sitting = sitting_in(Chatbot().lines(1))
    [key] = (one.task.key for one in questions_of(sitting, 1) if one.label == "M3")
    top = b"".join(solver.pixels(messages.png(sitting, 1))[8:12])
    assert drawing.lettering(str(key), 4)[0] in top
    assert len({drawing.lettering(digit, 1) for digit in "0123456789"}) == 10


@pytest.mark.parametrize(
    ("name", "size"), [("steps", 1), ("log", 4), ("log", 256), ("picture", 6), ("picture", 64)]
)
def test_the_best_blind_guess_does_about_as_well_as_the_fit_allows(name, size):
    keys = Counter(LADDERS[name].make(f"{seed}", size, 0, "X1").key for seed in range(600))
    assert max(keys.values()) / 600 < LADDERS[name].luck(size) + 0.05


def test_no_town_comes_twice_and_the_rungs_grow_smaller():
    towns = json.loads(solver.TOWNS.read_bytes())
    names = [(name, country) for own in towns.values() for name, country, *_ in own]
    assert len(names) == len(set(names))
    assert min(map(len, towns.values())) >= 20
    middles = [sorted(town[2] for town in towns[str(size)])[10] for size in facts.SIZES]
    assert middles == sorted(middles, reverse=True)


def test_the_questions_of_version_1_never_change():
    digest = hashlib.sha256(solver.TOWNS.read_bytes().replace(b"\r\n", b"\n"))
    for ladder in LADDERS.values():
        for size in ladder.sizes:
            digest.update(repr(ladder.make("seed", size, 1, "X1").text).encode())
            digest.update(repr(ladder.make("seed", size, 1, "X1").key).encode())
    digest.update(log.document("seed", 4096, (1, 2)).encode())
    digest.update(b"".join(solver.pixels(picture.png("seed", [("P1", 8, 0), ("P2", 512, 1)], 67890))))
    assert digest.hexdigest() == (FIXTURES / "ladder-questions-v1.txt").read_text().strip()
