import io
import zipfile
from pathlib import Path

import pytest

from scorer.site import bake
from scorer.site.browser_wheel import build_wheel, core_files
from scorer.site.runtime import load_runtime

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def library():
    return bake.bake_library(ROOT, load_runtime(ROOT))


def test_it_holds_the_whole_core_compiled_and_no_source(library):
    names = set(zipfile.ZipFile(io.BytesIO(library)).namelist())
    assert {name + "c" * name.endswith(".py") for name in core_files(ROOT)} <= names
    assert not [name for name in names if name.endswith(".py") or name.startswith("micropip")]


def test_only_an_instruments_own_archive_holds_it(library):
    first, extras = bake.split_library(library)
    common, agency, ladder, questions, table, decoder = (
        set(zipfile.ZipFile(io.BytesIO(part)).namelist()) for part in (first, *extras.values())
    )
    assert common | agency | ladder | questions | table | {f"decoder/{name}" for name in decoder} == set(
        zipfile.ZipFile(io.BytesIO(library)).namelist()
    )
    assert "scorer/agency/data/instrument.json" in agency
    assert "scorer/ladder/ladders/towns.json" in ladder
    assert "scorer/questions/checks/weights.json" in questions
    assert "scorer/lineup/table.pyc" in table and not any("lineup" in name for name in common)
    for one in ("agency", "ladder", "questions"):
        in_common = {name for name in common if one in name}
        assert in_common == {f"scorer/{one}/__init__.pyc", f"scorer/{one}/kinds.pyc"}
    assert "charset_normalizer/api.pyc" in decoder and not decoder & common


def test_the_same_sources_give_the_same_bytes(library):
    assert bake._bake(ROOT, load_runtime(ROOT), build_wheel(ROOT)) == library
