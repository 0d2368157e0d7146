"""No garbled value, schema or header stops the recording."""

import random
import sqlite3

import pytest

from kunstwerk_qt.storage.records import details, gallery, profiles, totals
from tests.storage.records.repair.damage import earned, flipped, rows, start_again
from tests.support import best_played


def use_every_page(records):
    records.write(details.catch_up)
    earned(records)
    records.paintings(order=gallery.SortOrder.TITLE)
    records.read(lambda db: [totals.card_averages(db, own) for own in profiles.names_by_id(db)])


@pytest.mark.endurance(short=2, long=100)
def test_no_flipped_bit_stops_the_recording(filled, career_folder, seed):
    """Each of the first 100 seeds also takes one byte of the header."""
    sound, before, chance = filled.path.read_bytes(), rows(filled), random.Random(seed)
    used = [place for place, byte in enumerate(sound) if byte]
    bits = [8 * chance.choice(used) + chance.randrange(8) for _ in range(25)]
    for bit in (*bits, *range(8 * seed, 8 * seed + 8)):
        start_again(filled, flipped(sound, bit), career_folder)
        assert rows(filled) == before, bit
        if bit in (8 * 63, 8 * 63 + 1):  # Without a copy, versions 5 and 6 have to be believed.
            continue
        start_again(filled, flipped(sound, bit))
        assert filled.record(best_played(seed=2)), bit
        use_every_page(filled)
        assert len(filled.repairs) <= 1, bit


def test_damage_that_only_a_write_runs_into_is_mended_too(filled):
    before, damaged = rows(filled), filled.path.read_bytes()

    def change(db):
        if not filled.repairs:
            error = sqlite3.DatabaseError("database disk image is malformed")
            error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
            raise error
        return "written"

    assert filled.write(change) == "written"
    assert rows(filled) == before and filled.repairs[0].kept_as.read_bytes() == damaged


@pytest.mark.parametrize("bit", [8 * 18 + 2, 8 * 47 + 3, 8 * 63 + 2, 8 * 63 + 5, 8 * 68])
def test_a_flipped_bit_in_the_header_is_neither_read_only_nor_a_newer_release(filled, bit):
    sound, before = filled.path.read_bytes(), earned(filled)
    start_again(filled, flipped(sound, bit))
    assert earned(filled) == before
    assert filled.record(best_played(seed=2))


def test_a_garbled_painting_is_made_anew_and_stays_a_favourite(filled):
    sound = filled.path.read_bytes()
    (liked,) = filled.paintings(favourites_only=True, order=gallery.SortOrder.OLDEST)[:1]
    stored = next(row[10] for row in rows(filled)["paintings"] if row[0] == liked.id)
    start_again(filled, flipped(sound, 8 * sound.index(stored.encode())))
    assert liked.stack in [own.stack for own in filled.paintings(favourites_only=True)]


def test_random_damage_gives_sound_records(filled):
    sound, chance = filled.path.read_bytes(), random.Random(1)
    for attempt in range(25):
        data = bytearray(sound)
        for _ in range(chance.choice([1, 3, 10])):
            start, length = chance.randrange(100, len(data) - 600), chance.choice([1, 40, 600])
            data[start : start + length] = chance.randbytes(length)
        start_again(filled, bytes(data))
        assert filled.record(best_played(seed=2)), attempt
        use_every_page(filled)
        filled.close()
        filled.read(profiles.names)
        assert len(filled.repairs) <= 1, attempt
