"""Writes a finished game into the records."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from sqlite3 import Connection

from kunstwerk_qt.progress import achievements, career, daily, even_match
from kunstwerk_qt.progress.aids import is_replay
from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.records import dailies, details, gallery, profiles, sittings, totals
from kunstwerk_qt.storage.records.errors import RecordsError
from kunstwerk_qt.storage.saved_game import SavedGame


@dataclass(frozen=True)
class Honours:
    """What a finished game brought one player."""

    new_best: bool = False
    achievements: tuple[str, ...] = ()
    frames: tuple[Frame, ...] = ()
    streak: int = 0  # Daily puzzles in a row, or 0 if this game does not count as one.
    strengths: tuple[int, int] | None = None  # After an even match: their step before, and now.
    lost_attempts: int = 0  # At this stage of the career, while it has no star.


def is_recorded(db: Connection, game_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM games WHERE id = ?", (game_id,)).fetchone())


def finished_at(db: Connection, game_id: str) -> datetime | None:
    row = db.execute("SELECT finished FROM games WHERE id = ?", (game_id,)).fetchone()
    return datetime.fromisoformat(row[0]) if row else None


def record(db: Connection, saved: SavedGame, now: datetime) -> dict[int, Honours] | None:
    """Records a finished game, and returns each person's honours by seat.

    A game counts once, with its first ending. For any later one, this returns None.
    """
    if is_recorded(db, saved.identity):
        return None
    moment = add_game(db, saved, now)
    db.execute("INSERT INTO game_files VALUES (?, ?)", (saved.identity, _packed(saved)))
    honours, seated = {}, sittings.sit_down(db, saved.game.setup, saved.identity)
    player = seated.get(career.SEAT)
    held = totals.earned_frames(db, player)
    matched = {
        seat: totals.strength(db, profile)
        for seat, profile in seated.items()
        if even_match.bout_of(saved.game.state, seat) and not is_replay(saved.aids, None)
    }
    for seat, profile in seated.items():
        honours[seat] = (
            Honours() if saved.aids_of(seat) else _honour(db, saved, seat, profile, moment)
        )
        add_result(db, saved, seat, profile)
        gallery.hang(db, saved, seat, profile)
    details.add(db, saved, now)
    for seat, before in matched.items():
        honours[seat] = replace(
            honours[seat], strengths=(before, totals.strength(db, seated[seat]))
        )
    if player:
        new = tuple(frame for frame in totals.earned_frames(db, player) if frame not in held)
        streak = _streak(db, saved.game.setup, player, now.astimezone().date())
        lost = totals.lost_attempts(db, player).get(saved.game.setup.stage or 0, 0)
        own = honours[career.SEAT]
        honours[career.SEAT] = replace(own, frames=new, streak=streak, lost_attempts=lost)
    return honours


def add_game(db: Connection, saved: SavedGame, finished: datetime) -> str:
    """Adds the game's row to `games`, and returns the time of its end as it is stored."""
    setup, moment = saved.game.setup, finished.astimezone(UTC).isoformat(timespec="seconds")
    aids, variants = " ".join(sorted(saved.aids)), " ".join(sorted(setup.variants))
    number = profiles.NO_DEAL_NUMBER if setup.hosted else setup.seed
    row = saved.identity, moment, setup.kind, setup.scenario, number, aids, variants
    db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    return moment


def add_result(db: Connection, saved: SavedGame, seat: int, profile: int) -> None:
    state = saved.game.state
    won = not state.setup.solo and seat in outcome.winners(state)
    own = " ".join(sorted(saved.aids_of(seat) - saved.aids)), state.setup.seats[seat].head_start
    row = saved.identity, seat, profile, state.points(seat), won, *own
    db.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, NULL, 0)", row)


def keep_audience_award(db: Connection, saved: SavedGame) -> None:
    """Adds the audience award to a recorded game, if it is for a painting of the stored ending."""
    if not is_recorded(db, saved.identity):
        return
    stored, award = load(db, saved.identity), saved.audience_award
    if award and not _has_same_painting(stored, saved, award):
        return
    _store_again(db, saved.identity, replace(stored, audience_award=award))
    db.execute(
        "UPDATE paintings SET audience_award = (seat = ? AND number = ?) WHERE game = ?",
        (*(award or (-1, -1)), saved.identity),
    )


def keep_title(db: Connection, saved: SavedGame, place: PaintingPlace) -> None:
    """Gives a recorded painting the title that it has in `saved`, if that is the stored ending."""
    game_id = saved.identity
    if is_recorded(db, game_id) and _has_same_painting(stored := load(db, game_id), saved, place):
        title = saved.game.state.exhibition[place].title
        _store_again(db, game_id, stored.with_title(place, title))
        if entry := gallery.find(db, game_id, place):
            gallery.set_title(db, entry.id, title)


def keep_accuracy(db: Connection, saved: SavedGame, shares: Mapping[int, float]) -> None:
    """Stores what a review has found for these seats, if it was of the stored ending."""
    stored = details.game_if_readable(db, saved.identity)
    if stored and stored.game.course == saved.game.course:
        for seat, share in shares.items():
            details.set_accuracy(db, saved.identity, seat, share)


def load(db: Connection, game_id: str) -> SavedGame:
    if not (saved := details.read_game(db, game_id)):
        raise RecordsError(RecordsError.BAD_ENTRY)
    return saved


def award_achievements(
    db: Connection, saved: SavedGame, seat: int, profile: int, moment: str
) -> tuple[str, ...]:
    """Adds the game's marks, and returns what they newly earn. What is earned stays earned."""
    before, held = profiles.marks(db, profile), profiles.earned(db, profile)
    after = achievements.advanced(before, achievements.Play(saved.game, seat, saved.identity))
    new = tuple(name for name in achievements.earned(after) if name not in held)
    db.executemany(
        "INSERT OR REPLACE INTO achievements VALUES (?, ?, ?, ?)",
        [
            (profile, name, " ".join(sorted(marks)), moment if name in new else None)
            for name, marks in after.items()
            if name in new or (name not in held and marks != before.get(name, frozenset()))
        ],
    )
    return new


def _honour(db: Connection, saved: SavedGame, seat: int, profile: int, moment: str) -> Honours:
    setup, points = saved.game.setup, saved.game.state.points(seat)
    (best,) = db.execute(
        f"""SELECT max(points) FROM results JOIN games ON games.id = game
        WHERE profile = ? AND kind = ? AND scenario IS ? AND variants = ?
        AND {profiles.SETS_BESTS}""",
        (profile, setup.kind, setup.scenario, " ".join(sorted(setup.variants))),
    ).fetchone()
    new = award_achievements(db, saved, seat, profile, moment)
    # A first score is a new best only in a solo game: in a group, everybody's would be.
    higher = setup.solo if best is None else points > best
    return Honours(higher and not setup.seats[seat].head_start, new)


def _streak(db: Connection, setup: Setup, profile: int, today: date) -> int:
    counts = daily.counts_for_streak(setup, today)
    return daily.streak(dailies.streak_days(db, profile), today) if counts else 0


def _has_same_painting(stored: SavedGame, saved: SavedGame, place: PaintingPlace) -> bool:
    return stored.game.state.exhibition[place].is_like(saved.game.state.exhibition[place])


def _store_again(db: Connection, game_id: str, saved: SavedGame) -> None:
    db.execute("UPDATE game_files SET content = ? WHERE game = ?", (_packed(saved), game_id))


def _packed(saved: SavedGame) -> bytes:
    return zlib.compress(game_file.to_bytes(saved))
