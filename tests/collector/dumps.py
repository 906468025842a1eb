"""Databases as each release left them, and what a database holds."""

import sqlalchemy as sa
from replies import FIXTURES


def restore(engine, version):
    with engine.begin() as connection:
        for statement in (FIXTURES / f"collector-v{version}.sql").read_text("utf-8").split(";\n")[:-1]:
            connection.exec_driver_sql(
                statement if engine.name == "sqlite" else statement.removesuffix(" WITHOUT ROWID")
            )


def contents(engine):
    found = sa.MetaData()
    found.reflect(engine)
    with engine.connect() as connection:
        return {name: connection.execute(sa.select(table)).all() for name, table in found.tables.items()}
