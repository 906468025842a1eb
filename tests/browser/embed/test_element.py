"""<tdb-scorer> on a page: loading, height, theme, scrolling, and several at once."""

import pytest
from playwright.sync_api import expect

import scorer

GAP = '<div style="height: 5000px"></div>'
DESK = {"light": "rgb(244, 246, 251)", "dark": "rgb(13, 18, 32)"}
SETTLE_MS = 500


def test_nothing_loads_until_it_is_near_and_loading_moves_nothing(blog):
    embed = blog.open_with_scorer(before=f'<input aria-label="Search" autofocus>{GAP}')
    blog.page.wait_for_timeout(SETTLE_MS)
    assert [url for url in blog.requests if url.startswith(blog.site_url)] == [f"{blog.site_url}embed.js"]

    position = blog.page.evaluate("scrollTo(0, 4800 - innerHeight), scrollY")
    embed.wait_until_ready()

    expect(embed.element).not_to_be_in_viewport()
    assert blog.page.evaluate("scrollY") == position
    expect(blog.page.get_by_label("Search")).to_be_focused()


def test_a_plain_iframe_loads_python_only_once_seen(blog):
    embed = blog.open(GAP + blog.documented("html", 1).replace('loading="lazy"', ""))
    expect(embed.root).to_have_attribute("data-frame", "plain")
    blog.page.wait_for_timeout(SETTLE_MS)
    assert blog.page.workers == []

    embed.element.scroll_into_view_if_needed()
    embed.wait_until_ready()
    assert len(blog.page.workers) == 1


def test_the_height_follows_the_content_both_ways_and_then_rests(blog, weak):
    embed = blog.open_with_scorer().wait_until_ready()
    empty = embed.fitted_height()
    embed.score(weak)
    folded = embed.fitted_height()
    embed.button("Show the reason for every point").click()
    assert empty < folded < embed.fitted_height()

    embed.button("Score another").click()
    expect(embed.box).to_be_focused()
    embed.button("Dismiss").click()
    assert embed.fitted_height() == empty
    expect(embed.box).to_be_focused()
    expect(embed.box).to_be_in_viewport()

    blog.page.set_viewport_size({"width": 320, "height": 700})
    blog.page.wait_for_timeout(SETTLE_MS)
    assert embed.fitted_height() > empty
    count = blog.page.evaluate("messages.length")
    blog.page.wait_for_timeout(SETTLE_MS)
    assert blog.page.evaluate("messages.length") == count


def test_the_theme_is_set_changed_live_or_left_to_the_system(blog):
    body = blog.open_with_scorer('theme="dark"').inside.locator("body")
    element = blog.page.locator("tdb-scorer")
    expect(body).to_have_css("background-color", DESK["dark"])

    blog.page.emulate_media(color_scheme="dark")
    for theme, look in [("light", "light"), ("auto", "dark"), ("light", "light"), ("purple", "dark")]:
        element.evaluate("(element, theme) => element.setAttribute('theme', theme)", theme)
        expect(body).to_have_css("background-color", DESK[look])
    assert sum("embed.html" in url for url in blog.requests) == 1


def test_the_host_scrolls_to_the_result_and_to_a_card_without_adding_history(blog, weak):
    embed = blog.open_with_scorer(after=GAP)
    steps_back = blog.page.evaluate("history.length")
    embed.score(weak)
    heading = embed.inside.get_by_role("heading", name="Your result")
    expect(heading).to_be_focused()
    blog.page.wait_for_function("() => scrollY > 0")
    assert 0 < heading.bounding_box()["y"] < 160

    embed.inside.get_by_role("link", name="See Q12").click()
    expect(embed.inside.locator("#probe-Q12")).to_be_focused()
    expect(embed.inside.locator("#probe-Q12")).to_be_in_viewport()
    assert embed.root.evaluate("() => scrollY") == 0
    assert blog.page.evaluate("history.length") == steps_back


@pytest.mark.parametrize("leave", ["document.querySelector('input').focus()", "scrollTo(0, 3000)"])
def test_a_late_result_leaves_a_visitor_who_has_moved_on_alone(blog, weak, leave):
    held = []
    blog.page.context.route("**/engine/worker.js", lambda route: held.append(route))
    embed = blog.open_with_scorer(before='<input aria-label="Search">', after=GAP)
    embed.submit(weak)
    expect(embed.inside.get_by_text("Your result will follow")).to_be_visible()
    blog.page.wait_for_timeout(SETTLE_MS)
    blog.page.evaluate(leave)
    blog.page.wait_for_timeout(SETTLE_MS)
    blog.page.evaluate("messages.length = 0")
    focused = blog.page.evaluate("document.activeElement.tagName")

    held.pop().continue_()
    blog.results(1)

    assert "tdb:reveal" not in blog.page.evaluate("messages.map(({ type }) => type)")
    assert blog.page.evaluate("document.activeElement.tagName") == focused


def test_two_on_a_page_keep_their_own_results_and_drafts(blog, strong, weak):
    blog.allow_storage()
    blog.open_with_scorer(after=f'{blog.script}<tdb-scorer id="second"></tdb-scorer>')
    pairs = [(blog.embed(0), strong), (blog.embed(1), weak)]
    for count, (embed, text) in enumerate(pairs, 1):
        embed.element.scroll_into_view_if_needed()
        embed.score(text)
        results = blog.results(count)
    assert [(result["id"], result["detail"]["points"]) for result in results] == [
        ("", scorer.score(strong).points),
        ("second", scorer.score(weak).points),
    ]

    blog.page.reload()
    for embed, text in pairs:
        embed.element.scroll_into_view_if_needed()
        expect(embed.box).to_have_value(text)


def test_two_plain_iframes_keep_their_own_drafts(blog):
    blog.allow_storage()
    blog.open(blog.documented("html", 1).replace('"720"', '"300"') * 2)
    for index in range(2):
        blog.embed(index).wait_until_ready().box.fill(f"Draft {index}")
    blog.page.reload()
    for index in range(2):
        expect(blog.embed(index).box).to_have_value(f"Draft {index}")


def test_an_element_added_late_and_then_moved_keeps_its_draft_and_scores(blog, strong):
    blog.allow_storage()
    embed = blog.open(f"{blog.script}<div id='here'></div><div id='there'></div>")
    blog.page.evaluate("here.append(document.createElement('tdb-scorer'))")
    embed.wait_until_ready().box.fill(strong)

    blog.page.evaluate("there.append(here.firstChild)")
    expect(embed.wait_until_ready().box).to_have_value(strong)
    embed.button("Score").click()

    assert [result["detail"]["points"] for result in blog.results(1)] == [scorer.score(strong).points]


@pytest.mark.parametrize(("width", "theme"), [(320, "dark"), (760, "light")])
def test_it_is_accessible_and_never_overflows(blog, weak, width, theme):
    blog.page.set_viewport_size({"width": width, "height": 800})
    embed = blog.open_with_scorer(f'theme="{theme}"').wait_until_ready()
    frame = embed.element.element_handle().content_frame()
    blog.app.assert_accessible()
    blog.app.assert_accessible(frame)

    embed.score(weak)
    embed.button("Show the reason for every point").click()
    embed.fitted_height()
    blog.app.assert_accessible(frame)
