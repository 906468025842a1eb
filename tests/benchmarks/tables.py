"""The table and own questions, through the page, the command and Python, at two sizes.

Run: .venv/bin/python tests/benchmarks/tables.py
It exits 1 if ten times the data takes more than ten times as long.
"""

import csv
import logging
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

import scorer
from scorer.core.json_lines import to_line
from scorer.lineup.page import pastes
from scorer.questions.api import read_questions
from scorer.site.builder import build_site
from scorer.site.server import address_of, create_app, listen, serve

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests"))

from find_browser import LOOPBACK_ONLY, find_browser  # noqa: E402
from own_answers import CORPUS, cases_in  # noqa: E402
from replies import cases_in as whole_replies  # noqa: E402
from replies import with_later_answers  # noqa: E402

ROUNDS = 3
# Chatbots, results of each, and own questions, of which TDB has none.
WORK = {
    "TDB's table, 9 and 90 replies": [(3, 3, 0), (10, 9, 0)],
    "own questions, 20 and 200 in each of 9 replies": [(3, 3, 20), (3, 3, 200)],
    "own questions' table, 9 and 90 replies to 20": [(3, 3, 20), (10, 9, 20)],
}
# In a process of its own, so that no cache is warm. The imports are not timed.
IN_PYTHON = """
import sys, time
from pathlib import Path
import scorer
from scorer.lineup.api import side_by_side
from scorer.questions.api import read_questions, score
start, folder = time.perf_counter(), Path(sys.argv[1])
questions = read_questions(folder / "sheet.csv") if (folder / "sheet.csv").exists() else None
def result(path):
    return score(path.read_text(), questions) if questions else scorer.score(path.read_text())
side_by_side({one.name: list(map(result, one.iterdir())) for one in folder.glob("bot*")})
print(time.perf_counter() - start)
"""
# Playwright's own waits look only every half second.
UNTIL_DRAWN = """async () => {
  while (!document.querySelector(".lineup")) await new Promise(requestAnimationFrame);
}"""


def write(folder, models, results, count):
    """No two answers are the same, so none is marked from a cache."""
    dice = random.Random(0)
    by_question = {}
    for case in cases_in(CORPUS / "mixed-1.jsonl") + cases_in(CORPUS / "mixed-2.jsonl"):
        by_question.setdefault((case["question"], case["answer"]), []).append(case["reply"])
    asked = dice.sample(sorted(by_question), count)
    if asked:
        with (folder / "sheet.csv").open("w", newline="") as sheet:
            csv.writer(sheet).writerows([("question", "answer"), *asked])
    texts = [
        with_later_answers(one["text"]) for one in whole_replies(ROOT / "tests/corpus/named/replies.jsonl")
    ]
    whole = [text for text in texts if scorer.score(text).complete] if not asked else []
    for model in range(models):
        (folder / f"bot{model}").mkdir()
        for result in range(results):
            mark = " " * (1 + model * results + result)
            answers = (f"Q{n}: {dice.choice(by_question[one])}{mark}." for n, one in enumerate(asked, 1))
            text = "\n\n".join(answers) if asked else dice.choice(whole) + mark
            (folder / f"bot{model}" / f"bot{model} ({result}).txt").write_text(text)


def in_python(folder):
    done = subprocess.run([sys.executable, "-c", IN_PYTHON, folder], check=True, capture_output=True)
    return float(done.stdout)


def by_the_command(folder):
    own = ["--questions", sheet] if (sheet := folder / "sheet.csv").exists() else []
    start = time.perf_counter()
    command = [sys.executable, "-m", "scorer.cli", "compare", *own, *folder.glob("bot*")]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def stored(folder):
    """The comparison as the page keeps it after every paste."""
    bots, sheet = sorted(folder.glob("bot*")), folder / "sheet.csv"
    questions = read_questions(sheet) if sheet.exists() else None
    instrument, test = ("questions", questions.to_list()) if questions else ("tdb", "standard")
    lines = pastes.METHODS["start"](
        [one.name for one in bots], instrument, test, len(list(bots[0].iterdir()))
    )
    for candidate, bot in enumerate(bots, 1):
        for number, path in enumerate(sorted(bot.iterdir()), 1):
            text = path.read_text()
            starts = [text.index(f"Q{numbers[0]}: ") for numbers in questions.messages] if questions else [0]
            for message, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
                place = {"round": number, "candidate": candidate, "message": message}
                lines.append({"type": "reply", **place, "content": text[start:end]})
    return "".join(map(to_line, lines)).encode()


def on_the_page(browser, url, folder):
    """From choosing the comparison's file to its drawn table, in a new Python."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{url}compare.html")
        page.get_by_text("Ready.").wait_for()
        file = {"name": "comparison.jsonl", "mimeType": "text/plain", "buffer": stored(folder)}
        start = time.perf_counter()
        page.locator("#file").set_input_files(file)
        page.evaluate(UNTIL_DRAWN)
        return time.perf_counter() - start


def main():
    logging.getLogger("waitress").setLevel(logging.ERROR)
    listener, worst = listen(0), 0
    threading.Thread(target=serve, args=(create_app(build_site(ROOT)), listener), daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=LOOPBACK_ONLY)
        ways = {
            "page": partial(on_the_page, browser, address_of(listener)),
            "command": by_the_command,
            "Python": in_python,
        }
        for work, sizes in WORK.items():
            with tempfile.TemporaryDirectory() as usual, tempfile.TemporaryDirectory() as large:
                folders = [Path(usual), Path(large)]
                for folder, size in zip(folders, sizes, strict=True):
                    write(folder, *size)
                for way, timed in ways.items():
                    rounds = [[timed(folder) for folder in folders] for _ in range(ROUNDS)]
                    small, big = map(statistics.median, zip(*rounds, strict=True))
                    ratio = statistics.median(second / first for first, second in rounds)
                    worst = max(worst, ratio)
                    print(f"{work}, {way}: {small:.2f} s and {big:.2f} s, {ratio:.1f} times", flush=True)
    return worst > 10


if __name__ == "__main__":
    sys.exit(main())
