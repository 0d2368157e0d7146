from contextlib import closing

import pytest

from tests.storage.records_driver import Records


@pytest.fixture
def records(tmp_path):
    with closing(Records(tmp_path / "Jörg Müller #1" / "records.sqlite3")) as records:
        yield records
