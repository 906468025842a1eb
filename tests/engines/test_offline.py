"""After one visit, the page needs no server."""

from offline_copy import HIDE_LIBRARY, SNAPSHOTS

import scorer


def test_the_page_scores_from_its_snapshot_after_the_server_has_gone(tab, site_dir, static_host, weak):
    # This host forbids caching, so only the service worker can answer later.
    with static_host(site_dir) as host:
        tab.open(host.url).wait_until_ready()
        tab.wait_for("the snapshot", lambda: tab.run(f"return ({SNAPSHOTS})()"))
        tab.run(f"return ({HIDE_LIBRARY})()")
        tab.open("about:blank")

    # A new address, so that the browser cannot bring back the page that it left.
    tab.open(f"{host.url}?again").wait_until_ready().score(weak)
    assert tab.text(".grade") == f"Grade {scorer.score(weak).to_dict()['grade']}"
