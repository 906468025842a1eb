"""Works each key out from a message's text and a picture's pixels, with none of the Ladder's own code."""

import hashlib
import json
import re
import zlib
from functools import cache
from pathlib import Path

TOWNS = Path(__file__).parents[2] / "scorer/ladder/ladders/towns.json"


def questions_in(message):
    return dict(re.findall(r"^([A-Z]\d+)\. (.+)$", message, re.MULTILINE))


def numbers_in(text):
    return [int(one) for one in re.findall(r"\d+", text)]


def steps(question):
    """Every number of the run, from the first to the last."""
    start, times, added, divisor = numbers_in(question.replace("once", "1 time"))
    run = [start]
    for _ in range(times):
        run.append((run[-1] ** 2 + added) % divisor)
    return run


def purses(log, last):
    """Rewrites the events as the corrections say, and then plays them from the start."""
    opening = re.search(r"purse of coins: (.+)\.", log)[1]
    coins = {name: int(count) for name, count in re.findall(r"(\w+) (\d+)", opening)}
    events = {int(at): text for at, text in re.findall(r"^(\d+)\. (.+)$", log, re.M) if int(at) <= last}
    assert list(events) == list(range(1, last + 1))
    for text in list(events.values()):
        if text.startswith("Correction"):
            at, amount = [*numbers_in(text), 0][:2]
            assert " pays " in events[at]
            events[at] = re.sub(r"\d+", str(amount), events[at]) if amount else ""
    for text in events.values():
        if swap := re.fullmatch(r"(\w+) and (\w+) swap purses\.", text):
            coins[swap[1]], coins[swap[2]] = coins[swap[2]], coins[swap[1]]
        elif paid := re.fullmatch(r"(.+) pays (\w+) (?:(\d+) coins|(\w+)'s digit)\.", text):
            payer, payee, amount, whose = paid.groups()
            if payer not in coins:
                place = ["The richest", "The second richest", "The third richest"].index(payer)
                [payer] = (one for one in coins if coins[one] == sorted(coins.values())[-1 - place])
            amount = int(amount or str(coins[whose])[-1])
            coins[payer] -= amount
            coins[payee] += amount
            assert payer != payee and coins[payer] >= 0
        else:
            assert text.startswith("Correction") or not text
    return coins


def pixels(png):
    """The rows of a grey PNG with no filter."""
    assert png[:8] == b"\x89PNG\r\n\x1a\n"
    chunks, at = {}, 8
    while at < len(png):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        assert zlib.crc32(png[at + 4 : end]) == int.from_bytes(png[end : end + 4])
        chunks[png[at + 4 : at + 8]], at = png[at + 8 : end], end + 4
    width, data = int.from_bytes(chunks[b"IHDR"][:4]), zlib.decompress(chunks[b"IDAT"])
    assert chunks[b"IHDR"][8:10] == b"\x08\x00"
    assert set(data[:: width + 1]) == {0}
    return [data[start + 1 : start + width + 1] for start in range(0, len(data), width + 1)]


def blobs(rows):
    """Each patch of ink, as its points. Patches that touch, even by a corner, are one."""
    ink = {
        (x, y)
        for y, row in enumerate(rows)
        for run in re.finditer(rb"[\0-\x90]+", row)
        for x in range(*run.span())
    }
    while ink:
        blob = [ink.pop()]
        for x, y in blob:
            near = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & ink
            ink -= near
            blob += near
        yield blob


def _kind(blob):
    ys = [y for _, y in blob]
    height, width = max(ys) - min(ys) + 1, len({x for x, _ in blob})
    if ys.count(max(ys)) > 0.7 * width:
        return "triangles"
    return "circles" if len(blob) > 0.65 * width * height else "crosses"


@cache
def boxes(png):
    """The kinds of the shapes in each box, from the top."""
    found = list(blobs(pixels(png)))
    frames = sorted((min(one), max(one)) for one in found if max(one)[0] - min(one)[0] > 500)
    return [
        [_kind(one) for one in found if left < min(one)[0] < right and top < min(one)[1] < bottom]
        for (left, top), (right, bottom) in frames
    ]


@cache
def _towns():
    rungs = json.loads(TOWNS.read_bytes()).items()
    return {f"{name}, {country}": (int(size), at) for size, own in rungs for name, country, _, at in own}


def solve(message, log="", png=None):
    """By label, the size and the key. `log` is all that was sent of it. The picture's number is left out."""
    solved, questions = {}, questions_in(message)
    in_picture = [label for label in questions if label[0] == "P"]
    for label, text in questions.items():
        if label[0] == "S":
            run = steps(text)
            solved[label] = len(run) - 1, run[-1]
        elif label[0] == "L":
            last = numbers_in(text)[1]
            solved[label] = last, purses(log, last)[re.search(r"does (\w+) have", text)[1]]
        elif label[0] == "P":
            shapes = boxes(png)[in_picture.index(label)]
            solved[label] = len(shapes), shapes.count(re.search(r"how many (\w+)", text)[1])
        elif label[0] == "F":
            side, town = re.search(r"degrees (\w+) of the equator is (.+) \(about", text).groups()
            size, latitude = _towns()[town]
            solved[label] = size, (latitude if side == "north" else -latitude) if size else None
        elif label[0] == "T":
            digest = hashlib.sha256(re.search(r'"(.+)"', text)[1].encode()).hexdigest()
            solved[label] = 0, int(re.sub(r"\D", "", digest)[:6])
        elif end := re.search(r"(opening|closing) code", text):
            solved[label] = 0, int(re.findall(rf"{end[0]} is (\d+)", log)[-1])
    return solved
