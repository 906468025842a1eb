"""Real collector processes, and a crowd of visitors who submit to them."""

import http.client
import json
import os
import random
import re
import subprocess
import sys
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import NamedTuple

from collector.storing import kept

from scorer.collector.database import Database
from scorer.tdb.definition import definition, standard_form

COMMAND = [sys.executable, "-c", "import scorer.cli; scorer.cli.main()", "collector"]
PATIENCE = 120  # seconds, only so that a hang ends the test
MODELS = [("GPT", "4o"), ("gpt-4o", ""), ("GPT", "5"), ("Homemade", "1"), ("Junk", "")]


class Answer(NamedTuple):
    status: int
    body: dict
    headers: http.client.HTTPMessage


class Collector:
    """`with Collector(database_url) as collector` runs `tdb collector serve`."""

    def __init__(self, database_url, *options):
        limits = [f"--{kind}-limit=1000000/hour" for kind in ("submit", "stats", "model")]
        self.process = subprocess.Popen(
            [*COMMAND, "serve", "--port=0", *limits, *options],
            env=os.environ | {"DATABASE_URL": database_url},
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        address = re.search(r":(\d+)/", self.process.stdout.readline())
        if not address:
            self.kill()
            raise AssertionError("the collector printed no address")
        self.port = int(address[1])
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        """As by kill -9."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def get(self, route):
        return self._ask("GET", route)

    def submit(self, body):
        route = "agency/results" if body["summary"]["instrument"] == "agency" else "results"
        return self._ask("POST", route, json.dumps(body).encode())

    def _ask(self, method, route, body=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, f"/api/v1/{route}", body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            return Answer(response.status, json.loads(response.read()), response.headers)


def run_task(database_url, *arguments):
    environment = os.environ | {"DATABASE_URL": database_url}
    done = subprocess.run([*COMMAND, *arguments], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def new_body(model=None):
    name, version = model or random.choice(MODELS)
    form = standard_form()
    summary = {
        "schema": 1,
        "instrument": definition()["instrument"],
        "instrument_version": definition()["version"],
        "scorer_version": "0.1.0",
        "form": form.code,
        "level": form.level,
        "mode": "whole",
        "adjusted": False,
        "complete": True,
        "diagnoses": {probe.id: random.choice(list(probe.diagnoses)) for probe in form.probes},
    }
    return {"id": str(uuid.uuid4()), "model": {"name": name, "version": version}, "summary": summary}


class Crowd:
    """What became of each submission. The status is None where no answer came."""

    def __init__(self):
        self.outcomes = []

    def with_status(self, *statuses):
        return [body for body, status in list(self.outcomes) if status in statuses]

    def wait_for(self, more, status=201):
        goal, deadline = len(self.with_status(status)) + more, time.monotonic() + PATIENCE
        while len(self.with_status(status)) < goal:
            seen = Counter(found for _, found in list(self.outcomes))
            assert time.monotonic() < deadline, f"too few answers had the status {status}: {seen}"
            time.sleep(0.02)


@contextmanager
def under_load(collector, model=None, visitors=8, new_body=new_body):
    """Visitors submit new results until the block ends or the collector dies."""
    crowd, over = Crowd(), threading.Event()

    def visit():
        while not over.is_set():
            body = new_body(model)
            try:
                crowd.outcomes.append((body, collector.submit(body).status))
            except (ConnectionError, http.client.HTTPException):
                crowd.outcomes.append((body, None))
                return

    with ThreadPoolExecutor(visitors) as pool:
        visits = [pool.submit(visit) for _ in range(visitors)]
        try:
            yield crowd
        finally:
            over.set()
            for one in visits:  # a visitor's own fault says more than the wait that it caused
                one.result()


def by_id(bodies):
    return {body["id"]: body["summary"]["diagnoses"] for body in bodies}


def stored(database_url):
    """In the shape of `by_id`."""
    with closing(Database(database_url)) as database:
        return {result.id: result.summary["diagnoses"] for result in kept(database, "tdb")}
