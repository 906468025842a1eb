"""A page with an empty history, and ways to fill and read it."""

import json

import pytest
from playwright.sync_api import expect
from replies import FIXTURES

FORGET = """() => new Promise((resolve) => (indexedDB.deleteDatabase("tdb-scorer").onsuccess = resolve))"""


class Keeper:
    """A visitor who keeps a history."""

    def __init__(self, app):
        self.app, self.page = app, app.page
        self.section = app.page.get_by_role("region", name="History", exact=True)
        self.panel = app.page.get_by_role("region", name="Track this model")
        self.comparison = app.page.get_by_role("region", name="Side by side")
        self.run = app.page.get_by_role("region", name="Run file")
        self.rows = self.section.locator(".entries li")

    def open(self):
        self.page.get_by_role("link", name="History", exact=True).click()
        expect(self.section).to_be_visible()
        return self

    def submit(self, model, keep_text=False, within=None):
        within = within or self.panel
        within.get_by_role("button", name="Save to history…").click()
        within.get_by_label("Model’s name").fill(model)
        within.get_by_label("Keep the reply’s text too").set_checked(keep_text)
        within.get_by_role("button", name="Save", exact=True).click()

    def save(self, text, model, keep_text=False):
        self.page.locator("#clear").dispatch_event("click")
        self.app.score(text)
        self.submit(model, keep_text)
        expect(self.panel).to_contain_text("Saved under")

    def import_file(self, text):
        with self.page.expect_file_chooser() as chooser:
            self.app.button("Import").click()
        chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": text.encode()})

    def export(self):
        with self.page.expect_download() as download:
            self.app.button("Export").click()
        return download.value.path().read_text("utf-8")

    def stored(self):
        return self.app.stored()


@pytest.fixture(scope="session")
def export():
    return (FIXTURES / "history-v1.json").read_text("utf-8")


@pytest.fixture(scope="session")
def records(export):
    return json.loads(export)["records"]


@pytest.fixture(scope="session")
def run_file():
    return (FIXTURES / "run-v1.jsonl").read_bytes()


@pytest.fixture(scope="session")
def keeper_of():
    return Keeper


@pytest.fixture(scope="package")
def _returning(visit, host):
    with visit(host.url, timezone_id="UTC") as app:
        yield app


@pytest.fixture
def keeper(_returning):
    """One browser profile serves all these tests, since Python starts faster from its cache."""
    app = _returning
    app.page.set_viewport_size({"width": 1280, "height": 800})
    app.page.emulate_media(color_scheme="light")
    yield Keeper(app.open().wait_until_ready())
    app.page.evaluate(FORGET)
    app.page.evaluate("sessionStorage.clear()")
    app.page.goto("about:blank")
    errors, app.errors[:] = list(app.errors), []
    assert errors == []


@pytest.fixture
def filled(keeper, export):
    """The History section, open, with the fixture's ten records."""
    keeper.open().import_file(export)
    expect(keeper.section).to_contain_text("Imported 10 results.")
    expect(keeper.rows).to_have_count(6)
    return keeper
