"""What leans on storage or on a second archive: forms, Agency, the Ladder and the table."""

from agency.runs import GEMMA, LLAMA, QWEN, judged
from replies import FIXTURES
from tdb.forms.perfect import perfect_reply

from scorer.core.json_lines import to_line
from scorer.tdb.forms.codes import Code


def test_a_reply_to_a_hard_form_is_scored(tab, site_url):
    result = tab.open(site_url).wait_until_ready().score(perfect_reply(str(Code("hard", 5))))
    assert result.get_attribute("data-points") == "45"


def open_file(tab, text):
    tab.run(
        """const chosen = new DataTransfer(), input = document.getElementById("file");
        chosen.items.add(new File([arguments[0]], "run.jsonl"));
        input.files = chosen.files;
        input.dispatchEvent(new Event("change", { bubbles: true }));""",
        text,
    )


def test_an_agency_run_opens_and_is_still_there_after_a_reload(tab, site_url):
    text = "".join(map(to_line, judged({QWEN: 38, GEMMA: 42, LLAMA: 75})))
    tab.open(f"{site_url}agency.html").wait_until_ready()
    open_file(tab, text)
    tab.wait_for("the score", lambda: "46.6" in tab.text("#view"))
    tab.driver.refresh()
    assert tab.wait_until_ready().wait_for("the stored run", lambda: "46.6" in tab.text("#view"))


def test_a_ladder_round_is_drawn_and_is_still_there_after_a_reload(tab, site_url):
    tab.open(f"{site_url}ladder.html").wait_until_ready()
    tab.run("""document.getElementById("model").value = "Bot"; document.getElementById("begin").click();""")
    is_drawn = """return document.querySelector(".round img")?.naturalWidth === 1024"""
    tab.wait_for("the picture", lambda: tab.run(is_drawn))
    tab.driver.refresh()
    assert tab.wait_until_ready().wait_for("the stored round", lambda: tab.run(is_drawn))


def test_a_comparison_opens_and_its_table_is_still_there_after_a_reload(tab, site_url):
    tab.open(f"{site_url}compare.html").wait_until_ready()
    open_file(tab, (FIXTURES / "comparison-v1.jsonl").read_text(encoding="utf-8"))
    table_link = """[...document.links].find((link) => link.textContent === "Table")"""
    tab.wait_for("the comparison", lambda: tab.run(f"return Boolean({table_link})"))
    tab.run(f"{table_link}.click()")
    tab.driver.refresh()
    assert tab.wait_until_ready().wait_for("the table", lambda: "No winner yet" in tab.text("#view"))
