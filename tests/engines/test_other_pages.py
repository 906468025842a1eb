"""What leans on storage or on a second archive: forms, Agency and the Ladder."""

from agency.runs import GEMMA, LLAMA, QWEN, judged
from tdb.forms.perfect import perfect_reply

from scorer.core.json_lines import to_line
from scorer.tdb.forms.codes import Code


def test_a_reply_to_a_hard_form_is_scored(tab, site_url):
    result = tab.open(site_url).wait_until_ready().score(perfect_reply(str(Code("hard", 5))))
    assert result.get_attribute("data-points") == "45"


def test_an_agency_run_opens_and_is_still_there_after_a_reload(tab, site_url):
    text = "".join(map(to_line, judged({QWEN: 38, GEMMA: 42, LLAMA: 75})))
    tab.open(f"{site_url}agency.html").wait_until_ready()
    tab.run(
        """const chosen = new DataTransfer(), input = document.getElementById("file");
        chosen.items.add(new File([arguments[0]], "run.jsonl"));
        input.files = chosen.files;
        input.dispatchEvent(new Event("change", { bubbles: true }));""",
        text,
    )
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
