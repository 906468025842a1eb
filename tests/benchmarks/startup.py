"""From navigation to the first score: our site, against stock Pyodide and micropip with the same wheel.

Run: .venv/bin/python tests/benchmarks/startup.py [--rounds N] [--patches]
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from playwright.sync_api import sync_playwright

from scorer.site import bake, read_tree
from scorer.site.browser_wheel import WHEEL_NAME, build_wheel
from scorer.site.builder import build_site
from scorer.site.runtime import load_runtime

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests"))

from find_browser import LOOPBACK_ONLY  # noqa: E402
from hosts import ManagedHost  # noqa: E402

COLD, SLOW, RETURN, BYTES = "first visit", "first visit at 20 Mbit/s", "return visit", "bytes"
TARGETS = {COLD: 0.40, SLOW: None, RETURN: 0.20}
MOST_BYTES = 5_200_000
LEAST_SAVING = 0.1  # of the start, for a patch to be worth its keep
BYTES_A_SECOND = 20e6 / 8
READING_SECONDS = 8

BASELINE_PAGE = b"""<!doctype html><title>Baseline</title><textarea id="reply"></textarea>
<button id="score">Score</button><script type="module" src="static/page.js"></script>"""
BASELINE_SCRIPT = b"""
const worker = new Worker("static/worker.js", { type: "module" });
worker.onmessage = ({ data }) => (document.body.dataset.grade = JSON.parse(data).value.grade);
document.getElementById("score").onclick = () => worker.postMessage(document.getElementById("reply").value);
"""
BASELINE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const here = new URL(".", import.meta.url).href;
const options = { indexURL: here, packageBaseUrl: here, lockFileContents: LOCK };
const ready = loadPyodide(options).then(async (py) => {
  await py.loadPackage("micropip");
  await py.pyimport("micropip").install(here + "WHEEL");
  return py.pyimport("scorer.bridge").call;
});
onmessage = async ({ data }) =>
  postMessage((await ready)("tdb.results.score", JSON.stringify({ text: data })));
"""
# Runs before the page's own scripts, so that no round trip to Playwright is timed.
VISITOR = """(text) => {
  window.scoreText = (text) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-grade]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    document.getElementById("reply").value = text;
    document.getElementById("score").click();
  });
  const loaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  window.firstScore = loaded.then(() => scoreText(text));
}"""
PASTE = """async (text) => {
  document.getElementById("clear").click();
  await new Promise((resolve) => setTimeout(resolve, 1500));  // the page comes to rest
  const start = performance.now();
  return (await scoreText(text)) - start;
}"""


def baseline_site():
    runtime = load_runtime(ROOT)
    worker = BASELINE_WORKER.replace("LOCK", runtime.lock_json).replace("WHEEL", WHEEL_NAME).encode()
    files = read_tree(runtime.folder) | {
        WHEEL_NAME: build_wheel(ROOT),
        "page.js": BASELINE_SCRIPT,
        "worker.js": worker,
    }
    return {f"static/{name}": data for name, data in files.items()} | {"index.html": BASELINE_PAGE}


def site_without(patch):
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(bake._HERE, Path(scratch, "bake"))
        (copy / "patches" / patch.name).write_text("")
        with mock.patch.object(bake, "_HERE", copy):
            return build_site(ROOT)


@contextmanager
def new_visitor(playwright, browser_path):
    """A profile on disk, as a private window caches no large file."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=browser_path, args=LOOPBACK_ONLY
        ) as context,
    ):
        time.sleep(1)  # the browser's own start is not ours
        yield context


def first_score(context, url, text):
    page = context.new_page()
    page.add_init_script(f"({VISITOR})({json.dumps(text)})")
    page.goto(url)
    return page, page.evaluate("window.firstScore")


def measure(visitor, host, texts, returns):
    figures = {}
    host.bytes_a_second = BYTES_A_SECOND
    with visitor() as context:
        _, figures[SLOW] = first_score(context, host.url, texts[0])
    host.bytes_a_second, host.bytes_sent = None, 0
    with visitor() as context:
        page, figures[COLD] = first_score(context, host.url, texts[0])
        figures[BYTES] = host.bytes_sent
        if returns:
            time.sleep(READING_SECONDS)
            page.close()
            page, figures[RETURN] = first_score(context, host.url, texts[0])
            has_box = page.locator("#clear").count()
            figures["pastes"] = [page.evaluate(PASTE, text) for text in texts[1:] if has_box]
    return figures


def run(sites, rounds, returns):
    """By site, each round's figures. The sites take turns, in an order that changes with the round."""
    lines = (ROOT / "tests/corpus/named/replies.jsonl").read_text("utf-8").split("\n")
    texts = sorted((json.loads(line)["text"] for line in lines if line), key=lambda t: abs(len(t) - 4096))[:4]
    browser_path = subprocess.check_output([sys.executable, ROOT / "tests/find_browser.py"], text=True)
    hosts = {name: ManagedHost(files) for name, files in sites.items()}
    runs = {name: [] for name in sites}
    with sync_playwright() as playwright:
        for number in range(rounds):
            for name in sorted(sites, reverse=number % 2):
                figures = measure(
                    lambda: new_visitor(playwright, browser_path.strip()), hosts[name], texts, returns
                )
                runs[name].append(figures)
    return runs


def ratio(figure, ours, others):
    """Prints both medians, and gives the median of the rounds' own ratios."""
    ratios = sorted(one[figure] / other[figure] for one, other in zip(ours, others, strict=True))
    own, other = (statistics.median(figures[figure] for figures in side) for side in (ours, others))
    middle = statistics.median(ratios)
    print(
        f"{figure:25} {own:5.0f} ms against {other:5.0f}: {middle:.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    )
    return middle


def against_the_baseline(rounds):
    ours, baseline = run({"ours": build_site(ROOT), "baseline": baseline_site()}, rounds, True).values()
    ratios = {figure: ratio(figure, ours, baseline) for figure in TARGETS}
    pastes = [took for figures in ours for took in figures["pastes"]]
    print(f"paste to paint, 4 KB: median {statistics.median(pastes):.0f} ms, slowest {max(pastes):.0f} ms")
    downloaded, by_baseline = (max(figures[BYTES] for figures in side) for side in (ours, baseline))
    print(f"downloaded before the first score: {downloaded:,} bytes against {by_baseline:,}")
    return downloaded <= MOST_BYTES and all(ratios[name] <= most for name, most in TARGETS.items() if most)


def against_no_patch(rounds):
    patches = sorted((bake._HERE / "patches").glob("*.py"))
    runs = run({"": build_site(ROOT)} | {one.name: site_without(one) for one in patches}, rounds, False)
    are_worth_it = []
    for name in (patch.name for patch in patches):
        print(f"With {name}, against without it ({runs[''][0][BYTES]:,} and {runs[name][0][BYTES]:,} bytes):")
        are_worth_it.append(min(ratio(one, runs[""], runs[name]) for one in (COLD, SLOW)) <= 1 - LEAST_SAVING)
    return all(are_worth_it)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--patches", action="store_true", help="measure what each of bake's patches saves")
    args = parser.parse_args()
    raise SystemExit(not (against_no_patch if args.patches else against_the_baseline)(args.rounds))
