import json
import random
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from collector.dumps import contents, restore
from collector.processes import assert_aggregates_equal_a_rebuild
from collector.visitors import (
    AGENCY_RESULTS,
    AGENCY_STATS,
    HEALTH,
    RESULTS,
    STATS,
    agency_submission,
    submission,
    without,
)
from replies import FIXTURES

from scorer.collector import migrations, tables
from scorer.collector.agency.store import AgencyStore
from scorer.collector.database import Database
from scorer.collector.store import Store


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
        for name, table in tables.metadata.tables.items():  # Alembic does not compare these
            key = sa.inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("table", ["results", "agency_results"])
def test_sqlite_keeps_no_order_of_arrival(database, table):
    with database.reading() as connection:
        assert sa.inspect(connection).get_table_options(table) == {"sqlite_with_rowid": False}


def without_keys(rows):
    return {row.id: {name: cell for name, cell in row._mapping.items() if "_key" not in name} for row in rows}


def test_a_version_1_database_keeps_every_row_and_figure_and_takes_agency_results(
    engine, client, share, ranked
):
    restore(engine, 1)
    before = contents(engine)
    as_version_1_served = json.loads((FIXTURES / "collector-v1-stats.json").read_bytes())
    del as_version_1_served["pools"][0]["months"][1]  # it has two results
    assert without(client.get(STATS).json, "shown", "share") == as_version_1_served
    assert ranked() == []

    share(5, "Akme 1")  # the operator's merge of version 1 holds here too
    assert ranked() == [{"Acme 1": 5}]
    assert without(client.get(STATS).json, "shown", "share") == as_version_1_served
    after = contents(engine)
    assert set(after["month_totals"]) == set(before["month_totals"]) != set()
    assert without_keys(after["results"]) == without_keys(before["results"]) != {}


def test_a_version_2_database_opens_whole(database, engine, client, operator, ranked):
    restore(engine, 2)
    figures = client.get(AGENCY_STATS).json
    assert (figures["total"], client.get(STATS).json["total"], ranked()) == (7, 1, [{"GPT-4o": 5}])
    [pool] = figures["pools"]
    assert {one["name"]: one["share"] for one in pool["judges"]} == {
        "Qwen 3 235B": 0.625,
        "Acme Judge": 0.375,
    }
    assert (pool["count"], pool["models"][0]["mean"]) == (6, 70)

    stored_keys = {row.id: (row.model_key, row.panel_key) for row in contents(engine)["agency_results"]}
    assert {
        one.id: (one.model_key, one.panel_key) for one, _ in AgencyStore(database).results()
    } == stored_keys
    operator("rebuild")
    assert client.get(AGENCY_STATS).json == figures
    assert client.post(AGENCY_RESULTS, json=agency_submission() | {"id": min(stored_keys)}).status_code == 200
    assert client.post(AGENCY_RESULTS, json=agency_submission()).status_code == 201


def test_a_version_1_database_opens_whole(database, engine, client, operator):
    restore(engine, 1)
    figures = client.get(STATS).json
    [pool] = figures["pools"]
    assert [(month["month"], month["count"]) for month in pool["months"]] == [("2026-01", 5)]
    assert [(model["name"], model["count"]) for model in pool["models"]] == [("Acme 1", 5)]
    assert "(hidden)" in operator("names", "--all").out
    exported = [json.loads(line) for line in operator("export", "--format=jsonl").out.splitlines()]
    assert sum(one["points"] for one in exported) == round(7 * pool["mean"])

    stored_keys = {row.id: row.model_key for row in contents(engine)["results"]}
    assert {sent.id: sent.model_key for sent, _ in Store(database).results()} == stored_keys
    operator("rebuild")
    assert client.get(STATS).json == figures
    assert client.post(RESULTS, json=submission() | {"id": exported[0]["id"]}).status_code == 200
    assert client.post(RESULTS, json=submission()).status_code == 201


def states(operator):
    lines = operator("names", "--all").out.splitlines()
    return dict(re.match(r" *\d+  (.*)  \((.*)\)", line).groups() for line in lines)


def test_strangers_prefixes_are_parted_and_the_operator_s_decisions_are_kept(
    database_url, database, engine, client, operator, ranked
):
    restore(engine, "2-prefixes")
    before = contents(engine)
    assert states(operator) == {
        "o3": "listed as o3",
        "jane.doe/o3": "waiting",
        "lab/Oh three": "listed as o3",  # was merged
        "Acme 1": "listed as Acme 1",
        "acme/acme-1": "listed as Acme 1",  # was approved with it
        "joe/Homemade": "listed as joe/Homemade",  # was approved under this spelling
        "Homemade": "listed as joe/Homemade",
        "Rude": "hidden",
        "troll/Rude": "hidden",
        "Grok 4": "listed as Grok 4",
        "fan/grok-4": "listed as fan/grok-4",  # approving it had renamed the real one
        "Qwen3-235B": "listed as Qwen 3 235B",
        "google/gemma-3n": "listed as Gemma 3n",
        "jane.doe/gemma-3n": "waiting",
    }
    [pool] = client.get(STATS).json["pools"]
    assert {model["name"]: model["count"] for model in pool["models"]} == {"o3": 6, "Acme 1": 5}
    assert ranked() == [{"o3": 5}]

    after = contents(engine)
    for ledger in (Store, AgencyStore):
        name = ledger.table.name
        assert without_keys(after[name]) == without_keys(before[name])
        keys = {one.id: one.model_key for one, _ in ledger(database).results()}
        assert {row.id: row.model_key for row in after[name]} == keys
        assert_aggregates_equal_a_rebuild(database_url, ledger)
    panels = {one.id: one.panel_key for one, _ in AgencyStore(database).results()}
    assert {row.id: row.panel_key for row in after["agency_results"]} == panels
    assert "deleted: 2." in operator("purge", "--model=Rude", "--yes").out


def test_names_that_grow_too_long_to_index_do_not_stop_the_upgrade(database_url, engine, client):
    restore(engine, 2)
    chance = random.Random(1)
    prefixes = ["".join(chr(chance.randrange(0x20000, 0x2A000)) for _ in range(90)) for _ in range(9)]
    judges = [{"name": f"{one}/j{n}", "lineage": "other", "weight": 1} for n, one in enumerate(prefixes)]
    with engine.begin() as connection:
        connection.execute(sa.update(tables.agency_results).values(judges=judges))
    assert client.get(AGENCY_STATS).json["total"] == 7
    assert_aggregates_equal_a_rebuild(database_url, AgencyStore)


def test_a_version_3_database_opens_whole(database_url, engine, client, operator, ranked):
    restore(engine, 3)
    assert (client.get(STATS).json["total"], ranked()) == (6, [{"Acme 1": 5}])
    assert states(operator).items() >= {"Akme 1": "listed as Acme 1", "jane.doe/o3": "hidden"}.items()
    for ledger in (Store, AgencyStore):
        assert_aggregates_equal_a_rebuild(database_url, ledger)
    assert "  jane.doe/o3\n" in operator("purge", "--model=Acme 1").out  # hidden, and still merged


def test_no_migration_depends_on_code_that_may_change():
    sources = [path.read_text("utf-8") for path in Path(migrations.__file__).parent.glob("versions/v*.py")]
    assert sources and not any(re.search(r"(from|import) scorer", source) for source in sources)


def test_a_later_release_s_database_is_refused_untouched(add, engine, client, operator):
    add([submission()])
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    before = contents(engine)
    for task in (["serve", "--port=0"], ["rebuild"], ["purge", "--to=2030-01-01", "--yes"], ["export"]):
        done = operator(*task, code=2)
        assert (done.out, "later release" in done.err) == ("", True)
    assert client.post(RESULTS, json=submission()).status_code == 503
    assert client.get(HEALTH).status_code == 503
    assert contents(engine) == before


def test_collectors_can_start_at_once_on_an_empty_database(database_url, client):
    together = threading.Barrier(4)

    def start(_):
        with closing(Database(database_url)) as database:
            together.wait()
            database.upgrade()

    with ThreadPoolExecutor(together.parties) as pool:
        list(pool.map(start, range(together.parties)))
    assert client.post(RESULTS, json=submission()).status_code == 201
