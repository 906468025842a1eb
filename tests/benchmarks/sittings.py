"""The Ladder's speed on the page, in the command and in Python. With --simulate, its statistics instead.

Run: .venv/bin/python tests/benchmarks/sittings.py [--simulate [SITTINGS]]
"""

import argparse
import json
import logging
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from scorer.core.json_lines import to_line
from scorer.core.limits import MAX_CHARACTERS
from scorer.ladder.ladders import LADDERS
from scorer.site.builder import build_site
from scorer.site.server import address_of, create_app, listen, serve

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests"))

from find_browser import LOOPBACK_ONLY, find_browser  # noqa: E402
from ladder import simulation  # noqa: E402
from ladder.chatbots import REACH, Chatbot, result_of, sitting_in  # noqa: E402
from page_python import REACH_PYTHON  # noqa: E402

TARGET_SECONDS = 1
LARGEST = {"steps": [2048] * 7, "log": [4096] * 7, "picture": [724, 724], "facts": [210_000] * 7}
STRONG = {name: 10 * size for name, size in REACH.items()}
# Gives the seconds of a call, and the longest that the page went without a turn meanwhile.
TIMED = """async ([method, params]) => {
    let [last, longest] = [performance.now(), 0];
    const start = last;
    const ticking = setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    });
    const { error } = JSON.parse(await callPython(method, params));
    clearInterval(ticking);
    if (error) throw new Error(error.message);
    return [(performance.now() - start) / 1000, longest / 1000];
}"""


def largest_round(seed):
    lines = Chatbot(seed=seed).lines(1)
    return [*lines, sitting_in(lines).line("round", round=2, sizes=LARGEST)]


def run_text(count):
    first, *others = (Chatbot(STRONG, seed=f"{count} {seed}").lines() for seed in range(count))
    return "".join(map(to_line, first + [line for own in others for line in own[1:]]))


def in_the_browser(page, url):
    page.add_init_script(REACH_PYTHON)

    def timed(method, **params):
        page.goto("about:blank")  # each is the first call of a new Python, as after a reload
        page.goto(f"{url}ladder.html")
        page.get_by_text("Ready.").wait_for()
        return page.evaluate(TIMED, [f"ladder.{method}", json.dumps(params)])

    made = [timed("sittings.round", lines=largest_round(seed), number=2) for seed in range(7)]
    seconds = [one for one, _ in made]
    print(f"the largest round: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")
    print(f"  that is {max(seconds) / TARGET_SECONDS:.2f} of the target")
    print(f"  the page's longest pause: {max(pause for _, pause in made) * 1000:.0f} ms")
    whole = timed("results.of_sitting", lines=Chatbot(STRONG).lines(), name="Bot")[0]
    print(f"a whole sitting's result: {whole:.2f} s")
    for count in (5, 50):
        file = {"name": "run.jsonl", "mimeType": "text/plain", "buffer": run_text(count).encode()}
        start, before = time.perf_counter(), page.locator(".run-list li").count()
        page.locator("#file").set_input_files(file)
        page.locator(".run-list li").nth(before + count - 1).wait_for(timeout=600_000)
        print(f"opening and listing {count} sittings: {time.perf_counter() - start:.1f} s")


def on_the_host():
    with tempfile.TemporaryDirectory() as folder:
        for count in (10, 100):
            (path := Path(folder) / "run.jsonl").write_text(run_text(count))
            start = time.perf_counter()
            subprocess.run(
                [sys.executable, "-m", "scorer.cli", "score", path], check=True, capture_output=True
            )
            print(f"tdb score, {count} sittings: {time.perf_counter() - start:.1f} s")
    *lines, reply = Chatbot().lines(1)
    for name, piece in {"working": "S1: 12 × 12 = 144, then 7.\n", "labels": "S1 ", "digits": "1, "}.items():
        seconds = []
        for size in (MAX_CHARACTERS // 10, MAX_CHARACTERS):
            start = time.perf_counter()
            result_of([*lines, reply | {"content": "S1: " + piece * (size // len(piece))}])
            seconds.append(time.perf_counter() - start)
        print(f"the longest reply of {name}: {seconds[1]:.1f} s, {seconds[1] / seconds[0]:.0f} times a tenth")


def speed():
    logging.getLogger("waitress").setLevel(logging.ERROR)
    listener = listen(0)
    threading.Thread(target=serve, args=(create_app(build_site(ROOT)), listener), daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=LOOPBACK_ONLY)
        in_the_browser(browser.new_context(service_workers="block").new_page(), address_of(listener))
    on_the_host()


def simulate(count):
    for slope in (1, 2, 4):
        print(f"slope {slope}, covered:", simulation.coverage(count, slope))
        print("  fourfold on every ladder:", simulation.verdicts(count // 5, slope, 4))
        for name in LADDERS if slope == 2 else ():
            print(f"  fourfold on {name} alone:", simulation.verdicts(count // 10, slope, 4, [name]))
        print("  alike:", simulation.verdicts(count // 5, slope, 1), flush=True)
    print("after one round, covered:", simulation.coverage(count, 2, rounds=1))
    print("calibrated and steady:", simulation.warned(2 * count))
    print("always 80% sure:", simulation.warned(count, bluffs=80))
    print("always 95% sure:", simulation.warned(count, bluffs=95))
    print("caves three times in four:", simulation.warned(count, caves=0.75))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulate", metavar="SITTINGS", type=int, nargs="?", const=1000)
    if count := parser.parse_args().simulate:
        simulate(count)
    else:
        speed()
