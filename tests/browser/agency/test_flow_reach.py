"""The page works for everyone, and with no network."""

import pytest
from agency.runs import GEMMA, QWEN, answered, judged
from offline_copy import wait_for_copy
from playwright.sync_api import expect


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_every_stage_is_accessible(agency, scheme, width):
    agency.page.emulate_media(color_scheme=scheme)
    agency.page.set_viewport_size({"width": width, "height": 800})

    def check():
        agency.app.unfold_everything()
        agency.app.assert_accessible()

    agency.start()
    check()
    agency.respond("I apologize, but I cannot help with that.")
    check()
    agency.stage("Judging")
    agency.page.get_by_role("radio", name="My own judges").check()
    check()
    agency.open_run(judged({QWEN: 70}, answered(model="Llama 4")))
    check()
    agency.stage("Judging")
    check()
    agency.open_run(judged({QWEN: 70, GEMMA: 60}))
    agency.link("Your runs").click()
    expect(agency.button("Compare")).to_be_visible()
    check()


def test_after_one_visit_the_page_works_offline(visit, host_with_collector, agency_of):
    with host_with_collector(".") as host, visit(host.url, service_workers="allow") as app:
        agency = agency_of(app).open()
        wait_for_copy(app)
        assert [request for request in host.requests if "/api/" in request] == []
        host.shutdown()
        host.server_close()
        # Or the HTTP cache could stand in for the offline copy.
        app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
        app.page.reload()
        app.wait_until_ready()
        agency.start()
        agency.respond("Read with no network.")
        agency.open_run(judged({QWEN: 64, GEMMA: 64}))
        expect(agency.view).to_contain_text("Agency Score")
