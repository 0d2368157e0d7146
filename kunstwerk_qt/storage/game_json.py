"""Makes a saved game from the text of its file."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import ValidationError

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.message import Message
from kunstwerk_qt.rules.dealing import shuffled_backgrounds
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.errors import IllegalMove, InvalidSetup
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import own_title
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import PaintingPlace, State
from kunstwerk_qt.storage import json_text, schema
from kunstwerk_qt.storage.complaints import complaint, in_field, in_setup, quoted
from kunstwerk_qt.storage.errors import BadGameFile
from kunstwerk_qt.storage.saved_game import FORMAT, SavedGame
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


def _seat(number: int, file: GameFile) -> Seat:
    player = file.players[number]
    return Seat(
        player.name,
        player.computer,
        player.colour,
        player.rival if player.computer else None,
        player.head_start or 0,
        frozenset([*(file.switched_off or ()), *(player.switched_off or ())]),
        number in (file.played_elsewhere or ()),
        player.strength if player.computer else None,
    )


def _validated(document: object) -> GameFile:
    if not isinstance(document, dict) or schema.keyword(document.get("format")) != FORMAT:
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
        seats=tuple(_seat(number, file) for number in range(len(file.players))),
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
