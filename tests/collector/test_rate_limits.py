import pytest
import sqlalchemy as sa
from collector.visitors import HEALTH, RESULTS, STATS, submission

from scorer.collector import tables

# Addresses set aside for documentation. They appear only in headers of an in-process client.
ANN, BOB, PROXY = "192.0.2.1", "192.0.2.2", "198.51.100.1"
only_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
pytestmark = pytest.mark.usefixtures("clock")


def share(client, peer=ANN, forwarded=None):
    headers = {} if forwarded is None else {"X-Forwarded-For": forwarded}
    return client.post(RESULTS, json=submission(), headers=headers, environ_base={"REMOTE_ADDR": peer})


def through_proxy(client, *forwarded):
    return [share(client, PROXY, header).status_code for header in forwarded]


def test_retry_after_is_long_enough_for_the_limit_that_was_hit(new_client, clock):
    client = new_client(submit_limit="2/minute;3/hour")
    assert [share(client).status_code for _ in range(2)] == [201, 201]
    for seconds in (60, 3600 - 61):
        refused = share(client)
        assert (refused.status_code, refused.json["error"]["code"]) == (429, "rate-limited")
        assert int(refused.headers["Retry-After"]) == pytest.approx(seconds, abs=1)
        clock.now += int(refused.headers["Retry-After"])
        assert share(client).status_code == 201
    assert client.get(STATS).json["total"] == 4


def test_each_route_has_its_own_limit(new_client):
    client = new_client(submit_limit="1/minute", stats_limit="2/minute")
    assert [client.get(STATS).status_code for _ in range(3)] == [200, 200, 429]
    assert client.head(STATS).status_code == 429
    assert [client.post(RESULTS, json={}).status_code for _ in range(2)] == [422, 429]
    assert client.get(HEALTH).status_code == 200


def test_with_no_proxy_the_header_is_ignored(new_client):
    client = new_client(submit_limit="1/minute")
    assert through_proxy(client, ANN, BOB) == [201, 429]
    assert share(client, BOB).status_code == 201


@pytest.mark.parametrize(("proxies", "inner_hops"), [(1, ""), (2, ", 198.51.100.2")])
def test_only_what_the_proxies_add_is_believed(new_client, proxies, inner_hops):
    client = new_client(submit_limit="1/minute", proxies=proxies)
    assert through_proxy(client, ANN + inner_hops, BOB + inner_hops) == [201, 201]
    for forged in (
        "203.0.113.1",
        "203.0.113.2, 203.0.113.3",
        "",
        "junk",
        '"',
        '203.0.113.4:"',
        '[2001:db8::1]"',
    ):
        assert through_proxy(client, f"{forged}, {ANN}{inner_hops}") == [429], forged


@pytest.mark.parametrize("proxies", [1, 2])
def test_a_request_that_missed_the_proxies_counts_under_its_own_address(new_client, proxies):
    client = new_client(submit_limit="1/minute", proxies=proxies)
    assert [share(client, peer).status_code for peer in (ANN, BOB, ANN)] == [201, 201, 429]


def test_a_client_is_its_network_in_any_notation(new_client):
    client = new_client(submit_limit="1/minute", proxies=1)
    for first, *same in [
        ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", "[2001:db8:0:1::3]:5000"),
        ("2001:db8:0:2::1",),
        (ANN, f"{ANN}:5000", f"::ffff:{ANN}"),
        (f"::ffff:{BOB}",),
        ("unknown", "other junk"),
    ]:
        assert through_proxy(client, first, *same) == [201] + [429] * len(same), first


@only_postgresql
def test_collectors_share_their_counts(new_client):
    one, other = (new_client(submit_limit="3/minute") for _ in range(2))
    assert [share(client).status_code for client in (one, other, one, other, one)] == [
        201,
        201,
        201,
        429,
        429,
    ]
    assert share(other, BOB).status_code == 201


@only_postgresql
def test_counts_hold_no_time_of_arrival_and_are_swept(new_client, database, clock):
    def windows():
        with database.reading() as connection:
            return set(connection.scalars(sa.select(tables.rate_counts.c.expires)))

    client, midnight = new_client(submit_limit="3/day", model_limit="2/day"), clock.now
    clock.now += 12_345
    share(client)
    assert windows() == {midnight + 86_400}
    clock.now += 86_400
    share(client, BOB)
    assert windows() == {midnight + 2 * 86_400}
