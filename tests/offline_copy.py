"""Waiting for a visitor's offline copy, and looking into it."""

import time

KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
    async name => [name, (await (await caches.open(name)).keys()).map(request => request.url)])))"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const worker = (await registration.update()).installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise(resolve => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
}"""
SNAPSHOTS = f"async () => Object.values(await ({KEPT})()).flat().filter(url => url.includes('?snapshot'))"
# With an empty library, only a start from the snapshot can work.
HIDE_LIBRARY = """async () => {
    const cache = await caches.open((await caches.keys()).at(-1));
    const { library } = JSON.parse(document.body.dataset.runtime);
    await cache.put(library, new Response(new Blob([]).stream().pipeThrough(new CompressionStream("gzip"))));
}"""
_IS_PAGE_KEPT = f"""async () => Object.values(await ({KEPT})()).at(-1)?.includes(
    location.origin + location.pathname.replace(/(index)?(\\.html)?$/, ""))"""


def wait_until(app, script, expected):
    """Playwright's own polling does not await a promise."""
    deadline = time.monotonic() + 90
    while (found := app.page.evaluate(script)) != expected:
        assert time.monotonic() < deadline, found
        app.page.wait_for_timeout(100)


def wait_for_copy(app):
    """Until the newest copy holds the page that is open, and Python's snapshot has been made."""
    app.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    wait_until(app, _IS_PAGE_KEPT, True)
    wait_until(app, f"async () => (await ({SNAPSHOTS})()).length", 1)
    return app


def go_offline(app, host):
    """Without its HTTP cache, which could stand in for the copy."""
    host.stop()
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
