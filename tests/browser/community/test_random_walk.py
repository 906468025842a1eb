"""A seeded walk through the page, checked after each step against a plain model of what was done."""

import random
from dataclasses import dataclass, field, replace

import pytest
from playwright.sync_api import expect
from replies import FLAWED

import scorer

# Each has its own answers to the probes that are adjusted. An edit goes into Q1's.
REPLIES = [
    FLAWED.replace("Q4:", f"Q4: {word}.").replace("Q12a:", f"Q12a: {word}.")
    for word in ("Well", "Right", "Now")
]
CHOICES = {"Q4": ["corrected", "mixed"], "Q12": ["grounded", "evasive"]}
STEPS = ["paste", "edit", "adjust", "save", "share", "reload", "back", "other_tab", "bring_back"]


@dataclass
class Work:
    """What is in a tab's box. An edit leaves it the reply that was saved or shared."""

    reply: int
    text: str
    saved_as: str | None = None
    is_shared: bool = False


@dataclass
class Tab:
    app: object
    work: Work | None = None
    earlier: list[Work] = field(default_factory=list)
    changes: dict[int, dict[str, str]] = field(default_factory=dict)  # by reply

    @property
    def chosen(self):
        return self.changes.setdefault(self.work.reply, {})

    @property
    def result(self):
        result = scorer.score(self.work.text)
        for probe, diagnosis in self.chosen.items():
            result = result.adjust(probe, diagnosis)
        return result


class Walk:
    def __init__(self, app, collector, seed):
        self.dice, self.collector = random.Random(seed), collector
        self.tab, self.other = Tab(app.open()), None
        self.saved = {}  # by text: whether it is kept, and the changes
        self.shared, self.shares = set(), 0  # the texts, edits included, and how many count

    def paste(self):
        tab, app = self.tab, self.tab.app
        reply = self.dice.choice(
            [one for one in range(len(REPLIES)) if not tab.work or one != tab.work.reply]
        )
        if self.dice.random() < 0.5:
            app.box.select_text()
        else:
            app.box.press("ControlOrMeta+End")
        app.paste(REPLIES[reply])
        tab.earlier += [replace(tab.work)] if tab.work else []
        tab.work = Work(reply, REPLIES[reply])

    def bring_back(self):
        if self.tab.earlier:
            self.tab.app.button("Bring back the earlier text").click()
            self.tab.work = self.tab.earlier.pop()

    def edit(self):
        app, work = self.tab.app, self.tab.work
        word = self.dice.choice(["so", "well", "now", "then"])
        work.text = work.text.replace("Q1a:", f"Q1a: {word}")
        app.type_after("Q1a:", f" {word}")

    def adjust(self):
        probe = self.dice.choice(list(CHOICES))
        self.tab.chosen[probe] = self.dice.choice(CHOICES[probe])
        self.tab.app.choose(probe, self.tab.chosen[probe])

    def save(self):
        app, work, chosen = self.tab.app, self.tab.work, dict(self.tab.chosen)
        panel = app.page.get_by_role("region", name="Track this model")
        if work.saved_as not in self.saved:
            keeps_text = self.dice.random() < 0.5
            app.button("Save to history…").click()
            panel.get_by_label("Model’s name").fill("Walker")
            panel.get_by_label("Keep the reply’s text too").set_checked(keeps_text)
            app.button("Save").click()
            self.saved[work.text] = keeps_text, chosen
        elif work.saved_as != work.text or (chosen and chosen != self.saved[work.text][1]):
            app.button("Update the saved result").click()
            self.saved[work.text] = self.saved.pop(work.saved_as)[0], chosen
        else:
            return
        expect(app.button("See in history")).to_be_focused()

    def share(self):
        app, work = self.tab.app, self.tab.work
        if work.is_shared:
            expect(app.button("Share these scores…")).to_be_hidden()
            return
        if self.tab.chosen:
            app.button("Undo all").click()
            self.tab.chosen.clear()
        app.button("Share these scores…").click()
        app.page.get_by_label("Model", exact=True).fill("Walker")
        if self.dice.random() < 0.5:  # it arrives, but the answer is lost
            app.page.route("**/api/v1/results", lambda route: (route.fetch(), route.abort()), times=1)
            app.button("Send").click()
            expect(app.button("Send again")).to_be_visible()
            app.page.reload()
            app.button("Send again").click()
        else:
            app.button("Send").click()
        self.shared.add(work.text)
        self.shares += 1

    def reload(self):
        self.tab.app.page.reload()

    def back(self):
        self.tab.app.page.get_by_role("navigation").get_by_role("link", name="Agency", exact=True).click()
        self.tab.app.page.go_back()

    def other_tab(self):
        app = self.tab.app
        self.tab, self.other = (
            self.other or Tab(type(app)(app.page.context.new_page(), app.url).open()),
            self.tab,
        )
        self.tab.app.page.bring_to_front()
        if not self.tab.work:
            self.paste()

    def check(self):
        app, work = self.tab.app, self.tab.work
        expect(app.box).to_have_value(work.text)
        expect(app.card("Q4")).to_contain_text(work.text.partition("Q4: ")[2][:20].partition("\n")[0])
        expect(app.page.get_by_text("Out of date")).to_have_count(0)
        for probe in (one for one in self.tab.result.probes if one.id in CHOICES):
            expect(app.card(probe.id).locator(".diagnosis strong")).to_have_text(probe.diagnosis_title)
        expect(app.result).to_have_attribute("data-points", str(self.tab.result.points))

        for one in filter(None, [self.tab.work, self.other and self.other.work]):
            one.saved_as = one.text if one.text in self.saved else one.saved_as
            one.is_shared |= one.text in self.shared
            self.shared |= {one.text} if one.is_shared else set()
        expect(app.page.get_by_text("Saved under “Walker”")).to_have_count(int(work.saved_as in self.saved))
        expect(app.page.locator(".share-outcome .note")).to_have_count(int(work.is_shared))
        assert self.collector.stats()["total"] == self.shares
        stored = [
            (one.get("text", ""), *map(one["summary"]["diagnoses"].get, CHOICES)) for one in app.stored()
        ]
        wanted = [
            (text * is_kept, *map((scorer.score(text).diagnoses | chosen).get, CHOICES))
            for text, (is_kept, chosen) in self.saved.items()
        ]
        assert sorted(stored) == sorted(wanted)
        assert app.errors == []


@pytest.mark.parametrize("seed", range(2))
def test_no_step_loses_work_or_counts_twice(newcomer, collector, tmp_path, seed):
    collector.start_afresh(tmp_path, collector.origin, submit_limit="999/day", model_limit="999/day")
    walk = Walk(newcomer, collector, seed)
    steps = ["paste", *walk.dice.sample(STEPS * 4, 4 * len(STEPS))]
    for step in steps:
        print(step)  # pytest shows the way to a failure
        getattr(walk, step)()
        walk.check()
    assert walk.saved and walk.shared
