"""The Ladder's page as a visitor drives it."""

import pytest
from ladder.chatbots import sitting_in
from playwright.sync_api import expect

from scorer.core.json_lines import to_line


class Ladder:
    """`app` is the visitor, as tests/browser/conftest.py gives one."""

    def __init__(self, app):
        self.app, self.page, self.button = app, app.page, app.button
        self.findings = app.page.locator(".findings")
        self.view = app.page.locator("#view")

    def open(self, fragment=""):
        self.page.goto(f"{self.app.url}ladder.html{fragment}")
        self.app.wait_until_ready()
        return self

    def reload(self):
        self.page.reload()
        self.app.wait_until_ready()

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def start(self, model="Bot"):
        self.page.get_by_label("Which chatbot are you testing?").fill(model)
        self.button("Start").click()
        expect(self.app.box).to_be_visible()

    def sitting(self):
        [record] = self.app.stored()
        return sitting_in(record["lines"])

    def copied(self, name):
        self.button(name).click()
        expect(self.page.get_by_text("Copied", exact=True)).to_be_visible()
        return self.app.clipboard()

    def downloaded(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return download.value.path().read_bytes()

    def answer(self, text):
        self.app.paste(text)
        expect(self.findings).to_be_visible()

    def drop(self, lines):
        file = {
            "name": "run.jsonl",
            "mimeType": "text/plain",
            "buffer": "".join(map(to_line, lines)).encode(),
        }
        self.page.locator("#file").set_input_files(file)


@pytest.fixture(scope="session")
def ladder_of():
    return Ladder


@pytest.fixture
def ladder(visitor):
    visitor.page.set_viewport_size({"width": 375, "height": 740})
    return Ladder(visitor).open()
