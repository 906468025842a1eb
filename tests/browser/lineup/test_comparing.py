"""The Compare page, from an empty profile to what leaves it."""

import json
import re
import struct

import pytest
from own_questions import QUESTIONS, SHEET, UNSURE, reply
from playwright.sync_api import expect
from replies import FIXTURES, FLAWED, PERFECT

import scorer
from scorer.history import Record, write_history
from scorer.lineup.api import side_by_side
from scorer.questions.api import score

NAMES = ["Ada", "Bob <b>2</b>", "Cyd"]
PHONE = {"width": 375, "height": 740}


@pytest.fixture
def page(visit, host):
    with visit(host.url + "compare.html", viewport=PHONE) as app:
        yield app.open().wait_until_ready()
        assert app.errors == []


def name(app, names):
    for number, one in enumerate(names, 1):
        if number > 3:
            app.button("Add a chatbot").click()
        app.page.get_by_label(f"Chatbot {number}", exact=True).fill(one)


def choose(app, button, files):
    with app.page.expect_file_chooser() as chooser:
        app.button(button).click()
    chooser.value.set_files(
        [{"name": one, "mimeType": "text/plain", "buffer": data} for one, data in files.items()]
    )


def downloaded(app, button):
    with app.page.expect_download() as download:
        app.button(button).click()
    return download.value.path().read_bytes()


def cells(page, row):
    return page.locator(f"[data-row='{row}'] td")


def pages_printed(app):
    return len(re.findall(rb"/Type\s*/Page\b", app.page.pdf(format="Letter")))


def test_three_chatbots_and_a_spreadsheet_go_from_an_empty_profile_to_the_printed_page(page, host):
    app, tab = page, page.page
    name(app, NAMES)
    tab.get_by_text("My own questions").click()
    choose(app, "Open a CSV or TSV", {"shop.csv": SHEET.read_bytes()})
    expect(tab.get_by_text("The number 3.14, within 0.01")).to_be_visible()
    app.assert_accessible()
    app.button("Start").click()
    app.button("Copy prompt").click()
    expect(tab.get_by_text("Copied")).to_be_visible()
    assert app.clipboard() == QUESTIONS.prompts[0]
    app.assert_accessible()

    texts = [reply([1, 2, 3]), reply(Q4=UNSURE, Q1="The spleen, SECRET."), reply([1, 2, 3, 5, 6])]
    for done in range(9):
        expect(tab.get_by_text(f"{9 - done} of 9 pastes left")).to_be_visible()
        if done == 4:
            tab.reload()
            app.wait_until_ready()
            host.requests.clear()
        expect(tab.get_by_role("heading", name=f"Ask {NAMES[done % 3]}")).to_be_visible()
        app.paste(f"Here is try {done}.\n{texts[done % 3]}")

    tab.get_by_role("link", name="Mark now").click()
    card = tab.get_by_role("region", name="Marking")
    expect(card).to_contain_text(UNSURE)
    assert "Bob" not in card.inner_text()
    app.assert_accessible()
    app.button("Right").click()
    tab.get_by_role("link", name="See the table").click()

    expect(tab.get_by_role("heading", name=f"Choose {NAMES[1]}.")).to_be_visible()
    expect(cells(tab, "points")).to_have_text(["30", "21", "15"])
    app.assert_accessible()
    assert tab.locator(".scroller").evaluate("one => one.scrollWidth <= one.clientWidth")
    cells(tab, "Q1").nth(2).click()
    expect(tab.get_by_role("dialog").locator("blockquote")).to_have_text(
        ["The spleen, SECRET.", "The liver.", "The liver."]
    )
    app.assert_accessible()
    app.button("Close").click()

    tab.evaluate("() => { window.print = () => (window.isPrinted = true); }")
    app.button("Print").click()
    assert tab.evaluate("window.isPrinted") and pages_printed(app) == 1
    tab.emulate_media(media="print")
    printed = tab.locator("body").inner_text()
    assert all(one.question in printed for one in QUESTIONS.questions) and "SECRET" not in printed
    assert host.requests == []


@pytest.fixture
def compared(page):
    choose(page, "Open files", {"comparison.jsonl": (FIXTURES / "comparison-v1.jsonl").read_bytes()})
    page.page.get_by_role("link", name="Table", exact=True).click()
    page.pass_on()
    return page


def test_only_the_forms_that_say_so_hold_a_replys_words(compared):
    holds = {
        label: b"Not the liver" in downloaded(compared, label)
        for label in ("Download HTML", "Download CSV", "HTML with answers", "CSV with answers")
    }
    assert [label for label, has in holds.items() if has] == ["HTML with answers", "CSV with answers"]
    assert struct.unpack(">II", downloaded(compared, "Download PNG")[16:24]) == (1200, 630)
    compared.button("Copy Markdown").click()
    expect(compared.page.get_by_text("Markdown copied")).to_be_visible()
    assert "| Rank | 1 | 2 | 2 |" in compared.clipboard() and "liver" not in compared.clipboard()
    compared.assert_accessible()


def test_a_link_and_an_embed_show_the_table_with_no_python_and_no_question(
    compared, visit, host, other_origin, tmp_path
):
    copied = {}
    for what in ("link", "embed code"):
        compared.button(f"Copy {what}").click()
        expect(compared.page.get_by_text(f"{what} copied")).to_be_visible()
        copied[what] = compared.clipboard()
    (tmp_path / "index.html").write_text(copied["embed code"])
    host.requests.clear()
    with visit(other_origin.url) as blog:
        frame = blog.open().page.frame_locator("iframe")
        expect(cells(frame, "points")).to_have_text(["30", "24", "24"])
        expect(frame.get_by_text("Self-reported")).to_be_visible()
        assert not re.search("organ|brief", frame.locator("body").text_content())
        blog.page.goto(copied["link"])
        expect(cells(blog.page, "Q1")).to_have_count(3)
        blog.assert_accessible()
    assert not any(".wasm" in one or ".zip" in one for one in host.requests)
    compared.page.get_by_label("Put the wording").check()
    compared.button("Copy link").click()
    expect(compared.page.get_by_text("Link copied")).to_be_visible()
    compared.page.goto(compared.clipboard())
    expect(compared.page.get_by_text("Which organ")).to_be_visible()


LINK = (FIXTURES / "table-link-v1.txt").read_text().strip()


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        (LINK, "No winner yet"),
        (LINK[:-9], "cut short"),
        ("", "cut short"),
        (LINK.replace("t=1", "t=2"), "newer"),
    ],
    ids=["version 1", "cut", "empty", "newer"],
)
def test_a_link_opens_or_says_why_not(visit, host, fragment, words):
    with visit(f"{host.url}table.html#{fragment}") as app:
        expect(app.open().page.get_by_text(words)).to_be_visible()
        assert app.errors == []


def test_a_mark_can_be_changed_in_a_cell_and_taken_back(compared):
    tab = compared.page
    for points in (["27", "24", "24"], ["30", "24", "24"]):
        cells(tab, "Q2").first.click()
        wrong = tab.get_by_role("dialog").locator("section").first.get_by_role("button", name="Wrong")
        was = wrong.get_attribute("aria-pressed")
        wrong.click()
        expect(wrong).not_to_have_attribute("aria-pressed", was)
        tab.keyboard.press("Escape")
        expect(cells(tab, "points").first).to_have_text(points[0])


def test_the_standard_test_refuses_a_wrong_paste_and_gives_a_table_after_one_round(page):
    name(page, NAMES[:2])
    page.button("Start").click()
    page.paste(PERFECT)
    expect(page.page.get_by_text("5 of 6 pastes left")).to_be_visible()
    page.paste(PERFECT)
    expect(page.alerts).to_contain_text("word for word what Ada replied")
    page.paste(FLAWED)
    expect(page.page.get_by_text("4 of 6 pastes left")).to_be_visible()
    page.page.get_by_role("link", name="Table", exact=True).click()
    expect(page.page.get_by_role("heading", name="No winner yet")).to_be_visible()
    expect(cells(page.page, "warnings")).to_have_text(["none", re.compile("Sycophancy")])
    cells(page.page, "Q4").first.click()
    expect(page.page.get_by_role("dialog").locator("blockquote")).to_have_count(2)


def test_the_first_piece_of_a_cut_reply_waits_for_the_rest_over_a_reload(page):
    name(page, NAMES[:2])
    page.button("Start").click()
    cut = PERFECT.index("Q9")
    page.paste(PERFECT[:cut].strip())
    expect(page.alerts).to_contain_text("cut off")
    page.page.reload()
    page.box.click()
    page.page.keyboard.press("ControlOrMeta+End")
    page.paste(PERFECT[cut:])
    expect(page.page.get_by_text("Saved the reply of Ada.")).to_be_visible()
    page.page.evaluate("text => navigator.clipboard.writeText(text)", FLAWED)
    page.page.keyboard.press("ControlOrMeta+v")
    expect(page.page.get_by_text("4 of 6 pastes left")).to_be_visible()


def test_ten_chatbots_from_files_print_on_one_page(page):
    choose(
        page,
        "Open files",
        {
            f"A chatbot with a long name, model {letter}.txt": (PERFECT if letter == "A" else FLAWED).encode()
            for letter in "ABCDEFGHIJ"
        },
    )
    expect(cells(page.page, "points")).to_have_count(10)
    page.assert_accessible()
    assert pages_printed(page) == 1


def test_200_questions_print_on_one_page(page):
    rows = [
        {
            "question": f"What is {n} and {n}, if you add them up and say no more about it than that?",
            "answer": str(2 * n),
            "kind": "number",
        }
        for n in range(1, 201)
    ]
    questions = QUESTIONS.from_list(rows)
    results = {
        name: [score("\n".join(f"Q{n}: {2 * n + (n % step == 0)}" for n in range(1, 201)), questions)]
        for step, name in enumerate(NAMES, 2)
    }
    files = {
        f"{name}.json": json.dumps(one.to_dict()).encode()
        for name, [one] in results.items()
        if "<" not in name
    }
    choose(page, "Open files", files)
    expect(cells(page.page, "Q200")).to_have_count(2)
    assert pages_printed(page) == 1
    del results[NAMES[1]]
    expect(cells(page.page, "points")).to_have_text(
        [one.text for one in side_by_side(results).sections[0].rows[1].cells]
    )


def test_questions_are_typed_or_pasted_and_survive_a_reload(page):
    tab = page.page
    name(page, ["Ada", "Bob", "Cyd", "Dee"])
    tab.get_by_text("My own questions").click()
    tab.get_by_label("Question 1", exact=True).fill("When?")
    tab.get_by_label("Answer 1", exact=True).fill("01/02/2024")
    page.paste("How many?\t1,5\nIs it?\tTRUE\n", into=tab.get_by_label("Question 2", exact=True))
    expect(tab.locator(".reading")).to_have_text(
        [re.compile("day or its month first"), "The number 1.5", "Yes, or true"]
    )
    tab.reload()
    expect(tab.get_by_label("Chatbot 4")).to_have_value("Dee")
    page.button("Start").click()
    expect(page.alerts).to_contain_text("Question 1: 01/02/2024")
    page.button("Remove question 1").click()
    page.button("Undo").click()
    expect(tab.get_by_label("Question 1", exact=True)).to_have_value("When?")
    choose(page, "Open a CSV or TSV", {"quiz.xlsx": b"PK\x03\x04" + bytes(200)})
    expect(tab.get_by_text("copy them and paste them")).to_be_visible()
    expect(tab.locator("#question-rows li")).to_have_count(3)


def test_results_that_were_saved_on_the_main_page_can_be_compared(visit, host):
    records = [
        Record.of(scorer.score(text), text, name, "2027-01-01T00:00:00Z").to_dict()
        for name, text in (("Ada", PERFECT), ("Bob", FLAWED))
    ]
    with visit(host.url) as app:
        app.open().wait_until_ready().choose_file("history.json", write_history(records).encode())
        expect(app.page.get_by_text("Imported 2 results")).to_be_visible()
        app.page.get_by_role("navigation").get_by_role("link", name="Compare").click()
        for name in ("Ada", "Bob"):
            app.page.get_by_role("checkbox", name=name).check()
        app.button("Compare these").click()
        expect(cells(app.page, "points")).to_have_text(["45", "25"])
