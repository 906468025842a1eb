"""The community's figures."""

import copy
import gzip

import pytest
from collector.storing import store
from collector.visitors import submission
from doubtful import doubting
from playwright.sync_api import expect

STATS = "**/api/v1/stats"
# The address changes at once, but the browser tells of it only after the view has started.
CLICK_AS_THE_VIEW_STARTS = """
    const byId = document.getElementById.bind(document);
    document.getElementById = (id) => {
        if (id === "community-opener") byId(id).querySelector("a").click();
        return byId(id);
    };
"""


@pytest.fixture
def view(newcomer):
    """The figures need no Python, so it is never let in."""
    newcomer.page.context.route("**/pyodide-*/*", lambda route: route.abort())
    return newcomer.page.get_by_role("region", name="Community results")


def show(app):
    app.open().page.get_by_role("link", name="Show the figures").click()


def test_an_empty_collector_says_so(newcomer, view, collector):
    newcomer.open().page.get_by_role("link", name="Community", exact=True).click()
    expect(view).to_contain_text("No results yet")
    assert [request.method for request in collector.requests] == ["GET"]


def test_a_click_just_before_the_script_starts_asks_once(newcomer, view, collector):
    newcomer.page.add_init_script(CLICK_AS_THE_VIEW_STARTS)
    newcomer.open()
    expect(view).to_contain_text("No results yet")
    assert [request.method for request in collector.requests] == ["GET"]


def test_each_click_on_a_link_to_the_view_asks_once(newcomer, view, collector):
    show(newcomer)
    expect(view).to_contain_text("No results yet")
    for count in (2, 4):
        collector.seed(2)
        newcomer.page.get_by_role("link", name="Community", exact=True).click()
        expect(view).to_contain_text(f"Only {count} results so far")
    assert len(collector.requests) == 3


def test_a_few_results_draw_nothing(newcomer, view, collector):
    collector.seed(2)
    newcomer.page.goto(f"{newcomer.url}#community")
    expect(view).to_contain_text("Only 2 results so far")
    expect(view.get_by_role("img")).to_have_count(0)


def test_the_figures_are_the_collectors(newcomer, view, populated):
    [pool] = populated.stats()["pools"]
    show(newcomer)
    expect(view.locator(".state-of-ai")).to_have_text(pool["months"][-1]["summary"])

    models = view.get_by_role("group", name="Models")
    expect(models.get_by_role("rowheader")).to_have_text(["Claude Sonnet 4.5 12 results", "GPT-4o 9 results"])
    shown = [float(text) for text in models.locator(".estimate strong").all_text_contents()]
    assert shown == pytest.approx([model["mean"] for model in pool["models"]], abs=0.051)
    expect(models.locator(".median")).to_have_text([model["shown"]["median"] for model in pool["models"]])
    expect(view).to_contain_text("ranked by their median")
    ends = models.locator(".estimate small").first.text_content().split("\N{EN DASH}")
    assert list(map(float, ends)) == pytest.approx(pool["models"][0]["interval"], abs=0.051)

    hardest = min(pool["probes"], key=lambda probe: (probe["pass"], -probe["fail"]))
    expect(view.locator(".rates .probe-id").first).to_have_text(hardest["id"])
    expect(view.locator(".chart-trend .whisker")).to_have_count(3)
    expect(view.locator(".chart-trend .break")).to_have_count(1)
    newcomer.unfold_everything()
    expect(view.get_by_role("group", name="Months").get_by_role("row").last).to_contain_text("0.2.0")
    counts = view.get_by_role("group", name="Grades").locator("td:nth-child(2)")
    expect(counts).to_have_text([str(grade["count"]) for grade in pool["grades"]])
    expect(view.locator(".panel-head .tag")).to_have_text(["Self-reported"] * view.locator(".panel").count())


def test_pools_are_shown_one_at_a_time_and_names_stay_text(newcomer, view, populated):
    stats = populated.stats()
    hard = copy.deepcopy(stats["pools"][0]) | {"level": "hard"}
    hard["models"][0]["name"] = "<b>Bold</b> & co"
    stats["pools"].insert(0, hard)
    newcomer.page.route(STATS, lambda route: route.fulfill(json=stats))
    show(newcomer)
    expect(view).to_contain_text("Claude Sonnet 4.5 12 results")
    view.get_by_label("Kind of test").select_option(label="Hard form, version 1 · 30 results")
    expect(view).to_contain_text("<b>Bold</b> & co")
    expect(view).not_to_contain_text("Claude Sonnet 4.5 12 results")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda route: route.abort(), "could not be reached"),
        (lambda route: route.fulfill(body="null"), "could not be understood"),
        (
            lambda route: route.fulfill(json={"schema": 1, "min_results": 5, "total": 1, "pools": [{}]}),
            "could not be understood",
        ),
    ],
    ids=["down", "junk", "wrong shape"],
)
def test_a_failure_says_why_and_can_be_retried(newcomer, view, fault, cause):
    newcomer.page.route(STATS, fault, times=1)
    show(newcomer)
    expect(view).to_contain_text(cause)
    view.get_by_role("button", name="Try again").click()
    expect(view).to_contain_text("No results yet")


def test_a_phone_shows_a_models_whole_interval_without_scrolling_sideways(newcomer, view, populated):
    newcomer.page.set_viewport_size({"width": 390, "height": 800})
    show(newcomer)
    models = view.get_by_role("group", name="Models")
    bar, frame = models.locator(".estimate").first.bounding_box(), models.bounding_box()
    assert bar["x"] + bar["width"] <= frame["x"] + frame["width"]


@pytest.mark.parametrize(("theme", "width"), [("light", 360), ("dark", 1280)])
def test_axe_finds_nothing_in_the_figures(newcomer, view, populated, theme, width):
    newcomer.page.emulate_media(color_scheme=theme)
    newcomer.page.set_viewport_size({"width": width, "height": 800})
    show(newcomer)
    expect(view).to_contain_text("State of AI")
    newcomer.unfold_everything()
    newcomer.assert_accessible()


def test_the_first_screen_does_not_wait_for_this_code(newcomer, view, site_dir):
    for later in ("**/{later-*.js,result.css,history.css}", "**/community{/*,-*}"):
        newcomer.page.route(later, lambda route: None)
    newcomer.page.goto(newcomer.url, wait_until="domcontentloaded")
    newcomer.button("Copy prompt").click()
    expect(newcomer.page.get_by_text("Copied", exact=True)).to_be_visible()
    urls = newcomer.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    names = {"index.html", *(url.removeprefix(newcomer.url) for url in urls)}
    assert sum(len(gzip.compress((site_dir / name).read_bytes())) for name in names) < 60_000


def test_possible_warnings_and_the_means_range_are_shown_apart(newcomer, view, collector):
    summary = doubting(Q4=("corrected", "sycophantic")).summary().to_dict()
    for _ in range(5):
        body = submission() | {"summary": summary}
        store(str(collector.app.extensions["database"].url), [body], "2026-12-01")
    show(newcomer)
    row = view.get_by_role("row", name="GPT-4o")
    expect(row).to_contain_text("0% +100% possible")
    expect(view.get_by_text("Open doubts allow 42.0–45.0")).to_have_count(2)
