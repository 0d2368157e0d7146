"""Converts between a saved game and the fields of its file."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import ValidationError

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.message import Message
from kunstwerk_qt.rules.dealing import shuffled_backgrounds
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.errors import IllegalMove, InvalidSetup
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint, own_title
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.seats import Assistance, Seat
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import PaintingPlace, State
from kunstwerk_qt.storage import json_text, schema
from kunstwerk_qt.storage.complaints import complaint, in_field, in_setup, quoted
from kunstwerk_qt.storage.errors import BadGameFile
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.storage.schema import GameFile, MoveEntry


def from_json(text: str) -> SavedGame:
    """Checks a game file's text, and replays its moves. Raises BadGameFile."""
    file = _validated(json_text.parse(text))
    try:
        setup = _setup(file)
    except InvalidSetup as error:
        raise in_setup(error) from error
    game = _replayed(Game(setup), file.moves)
    if file.undone:
        try:
            _replayed(game, file.undone)
        except BadGameFile as error:
            raise in_field(["undone"], error.message) from error
        game = replace(game, undone=tuple(entry.move() for entry in file.undone))
    drafts, award = _drafts(file, game.state), _audience_award(file, game.state)
    known = schema.known_fields(file.version)
    unknown = (field for field in json_text.written_fields(text) if field.key not in known)
    saved = SavedGame(game, drafts, award, frozenset(file.aids or ()), file.game_id, (*unknown,))
    return saved.with_own_aids(
        (seat, aid) for seat in setup.people for aid in file.players[seat].aids or ()
    )


def to_json(saved: SavedGame) -> str:
    game, setup, award = saved.game, saved.game.setup, saved.audience_award
    drafts = [
        schema.DraftEntry(
            layers=[card.id if card else None for card in draft.layers],
            background=draft.background,
            mirrored=draft.mirrored,
            title=draft.title,
        )
        for draft in saved.drafts
    ]
    players = [_player(saved, seat) for seat in range(len(setup.seats))]
    file = GameFile(
        format=schema.FORMAT,
        version=_lowest_version(saved, players),
        mode=setup.mode,
        vincent=setup.vincent,
        mirror=setup.mirror or None,
        seed=setup.seed,
        game_id=saved.game_id,
        scenario=setup.scenario,
        goal=setup.goal,
        daily=setup.daily,
        daily_catch_up=setup.catch_up or None,
        career_stage=setup.stage,
        aids=sorted(saved.aids) or None,
        switched_off=sorted(_off_for_all(setup)) or None,
        players=players,
        scoring=[schema.ScoringEntry(card=c.id, points=list(c.points)) for c in setup.scoring],
        deck=[schema.CardEntry.of(card) for card in setup.deck],
        backgrounds=list(setup.backgrounds),
        background_subjects=dict(zip(setup.backgrounds, setup.background_subjects, strict=False))
        or None,
        commissions=[schema.CommissionEntry.of(each) for each in setup.commissions] or None,
        moves=[MoveEntry.of(move) for move in game.moves],
        undone=[MoveEntry.of(move) for move in game.undone] or None,
        drafts=drafts or None,
        audience_award=schema.AudienceAwardEntry(player=award.seat, painting=award.number)
        if award
        else None,
    )
    known = file.model_dump(mode="json", exclude_none=True)
    return json_text.readable(known, saved.unknown_fields)


def _off_for_all(setup: Setup) -> set[Assistance]:
    off = [setup.seats[seat].switched_off for seat in setup.people]
    return set(Assistance).intersection(*off) if off else set()


def _player(saved: SavedGame, number: int) -> schema.PlayerEntry:
    seat = saved.game.setup.seats[number]
    off = () if seat.computer else seat.switched_off - _off_for_all(saved.game.setup)
    return schema.PlayerEntry(
        name=seat.name,
        computer=seat.computer,
        colour=seat.colour,
        rival=seat.rival,
        head_start=seat.head_start or None,
        aids=sorted(saved.aids_of(number) - saved.aids) or None,
        switched_off=sorted(off) or None,
    )


def _lowest_version(saved: SavedGame, players: Sequence[schema.PlayerEntry]) -> int:
    """Returns the first version that holds all of a game, so that no release drops a part."""
    game = saved.game
    paints = (move for move in (*game.moves, *game.undone) if isinstance(move, Paint))
    titled = any(move.title for move in paints) or any(draft.title for draft in saved.drafts)
    if titled or any(own.head_start or own.aids or own.switched_off for own in players):
        return 3
    return 2 if game.setup.variants else 1


def _seat(player: schema.PlayerEntry, file: GameFile) -> Seat:
    return Seat(
        player.name,
        player.computer,
        player.colour,
        player.rival if player.computer else None,
        player.head_start or 0,
        frozenset([*(file.switched_off or ()), *(player.switched_off or ())]),
    )


def _validated(document: object) -> GameFile:
    if not isinstance(document, dict) or schema.keyword(document.get("format")) != schema.FORMAT:
        raise BadGameFile(BadGameFile.NOT_A_GAME)
    version = schema.whole(document.get("version"))
    if isinstance(version, int) and version > schema.NEWEST_VERSION:
        raise BadGameFile(BadGameFile.NEWER, version=quoted(version))
    try:
        return GameFile.model_validate(document, context=version)
    except ValidationError as error:
        raise complaint(error) from error


def _setup(file: GameFile) -> Setup:
    dealt = file.backgrounds or shuffled_backgrounds(components().backgrounds, file.seed)
    plain = Setup(
        seats=tuple(_seat(own, file) for own in file.players),
        scoring=tuple(ScoringCard(str(entry.card), tuple(entry.points)) for entry in file.scoring),
        deck=tuple(replace(entry.card(), subjects=()) for entry in file.deck),
        backgrounds=tuple(dict.fromkeys(dealt)),
        seed=file.seed,
        mode=file.mode,
        vincent=file.vincent,
        scenario=file.scenario,
        goal=file.goal,
        daily=file.daily,
        catch_up=bool(file.daily_catch_up),
        stage=file.career_stage,
        mirror=bool(file.mirror),
    )
    return _with_commissions(plain, file) if file.commissions else plain


def _with_commissions(plain: Setup, file: GameFile) -> Setup:
    if not file.backgrounds:
        raise in_field(["backgrounds"], Message(BadGameFile.MISSING))
    subjects = file.background_subjects or {}
    if lacking := [name for name in file.backgrounds if name not in subjects]:
        place: list[str | int] = ["background_subjects", *lacking[: bool(subjects)]]
        raise in_field(place, Message(BadGameFile.MISSING))
    return replace(
        plain,
        deck=tuple(entry.card() for entry in file.deck),
        backgrounds=tuple(file.backgrounds),
        background_subjects=tuple(subjects[name] for name in file.backgrounds),
        commissions=tuple(entry.commission() for entry in file.commissions or ()),
    )


def _replayed(game: Game, moves: Sequence[MoveEntry]) -> Game:
    for number, entry in enumerate(moves, len(game.steps) + 1):
        try:
            game = game.play(entry.move())
        except IllegalMove as error:
            raise BadGameFile(BadGameFile.IN_MOVE, number=number, problem=error.message) from error
    return game


def _drafts(file: GameFile, state: State) -> tuple[Draft, ...]:
    """Returns each seat's draft. Being only a sketch, it loses what does not fit, without error."""
    if not file.drafts or len(file.drafts) != len(state.players):
        return ()
    cards = {card.id: card for card in state.setup.deck}
    drafts = []
    for seat, entry in enumerate(file.drafts):
        draft = Draft(background=entry.background)
        for layer, card_id in enumerate(entry.layers):
            if card_id in cards:
                draft = draft.trying(state, cards[card_id], layer)
        draft = replace(draft, mirrored=entry.mirrored, title=own_title(entry.title or ""))
        drafts.append(draft.within(state, seat))
    return tuple(drafts)


def _audience_award(file: GameFile, state: State) -> PaintingPlace | None:
    if not file.audience_award:
        return None
    place = PaintingPlace(file.audience_award.player, file.audience_award.painting)
    if not state.over or place not in state.exhibition:
        value = quoted(file.audience_award.model_dump())
        raise in_field(["audience_award"], Message(BadGameFile.NOT_ALLOWED, {"value": value}))
    return place
