"""Makes cards, paintings and letters ready for the page."""

from collections.abc import Sequence
from typing import Literal

from kunstwerk_qt.content.composition import motif_named, poses_of
from kunstwerk_qt.content.motif import Pose, motifs
from kunstwerk_qt.content.own.shelf import look_of
from kunstwerk_qt.rules.cards import Card, Face, visible_face
from kunstwerk_qt.rules.scoring import FIELDS, Award, ScoringCard
from kunstwerk_qt.rules.setup import Commission, Setup
from kunstwerk_qt.rules.state import Painting, PaintingPlace, State
from kunstwerk_qt.server.page import shapes
from kunstwerk_qt.storage.file_names import safe_stem
from kunstwerk_qt.wording import descriptions, play, variants
from kunstwerk_qt.wording.direction import left_to_right
from kunstwerk_qt.wording.language import current_titles, translate
from kunstwerk_qt.wording.patrons import patron_of
from kunstwerk_qt.wording.scoring_cards import describe, example_face
from kunstwerk_qt.wording.verdicts import award_reason, reason

SEAL, CARD_WIDTH = "seal", 420


def ribbon_signs(setup: Setup) -> list[str]:
    """Returns the picture of each entry of a player's ribbons."""
    return [f"ribbon-{number}" for number in (*range(len(setup.scoring)), len(FIELDS))]


def card(own: Card) -> shapes.ShownCard:
    words = current_titles()
    return shapes.ShownCard(
        own.id,
        look_of(own),
        words.title([own]),
        words.is_adjective(own),
        _leaning(own),
        own.face,
        own.subjects,
        descriptions.stack([own]),
    )


def stack(cards: Sequence[Card], title: str | None = None) -> shapes.ShownStack:
    poses = poses_of(cards)
    posed = [shapes.ShownMotif(look_of(own), _box(own, poses[own.id])) for own in cards]
    return shapes.ShownStack(posed, visible_face(cards), title or current_titles().title(cards))


def awards(setup: Setup, earned: Sequence[Award], face: Face) -> list[shapes.ShownAward]:
    """Returns the rows of the ribbons. An empty easel gets no reasons for earning nothing."""
    return [
        shapes.ShownAward(
            sign,
            name,
            award_reason(own, face) if any(face) or own.at_maximum else "",
            own.ribbons,
            own.points if own.ribbons else None,
        )
        for sign, name, own in zip(
            ribbon_signs(setup), play.ribbon_names(setup), earned, strict=True
        )
    ]


def painting(state: State, place: PaintingPlace, awarded: bool) -> shapes.ShownPainting:
    own, painter = state.players[place.seat].paintings[place.number], state.setup.names[place.seat]
    return shapes.ShownPainting(
        *place,
        stack=stack(own.stack, own.title),
        background=own.background,
        own_title=own.title or "",
        sealed=bool(own.commission),
        awarded=awarded,
        by=left_to_right(play.by(painter)),
        earned=_plaque(state.setup, own),
        points=play.points(own.points),
        file=f"{safe_stem(painter, current_titles().of(own))}.png",
        spoken=descriptions.painting(own, painter),
    )


def scoring_card(own: ScoringCard) -> shapes.ShownScoringCard:
    about = describe(own.id)
    return shapes.ShownScoringCard(
        about.name,
        about.line,
        about.explanation,
        about.pictogram,
        own.points,
        [_example(own, example_face(swatches)) for swatches in (about.hit, about.miss)],
        descriptions.scoring_card(own),
    )


def commission(own: Commission) -> shapes.ShownCommission:
    patron, spoken = patron_of(own), descriptions.sentences(*variants.letter(own))
    return shapes.ShownCommission(
        patron.name, patron.portrait, patron.line, own.wants, own.points, spoken
    )


def _plaque(setup: Setup, own: Painting) -> list[shapes.ShownAward]:
    rows = [row for row in awards(setup, own.awards, visible_face(own.stack)) if row.ribbons]
    if won := own.commission:
        rows.append(shapes.ShownAward(SEAL, variants.title(won), "", 0, won.points))
    return rows


def _example(judge: ScoringCard, face: Face) -> shapes.ShownExample:
    verdict = judge.judge(face)
    ribbons = len(verdict.groups)
    heading = descriptions.ribbons(ribbons) if ribbons else translate("Scoring", "No ribbon")
    return shapes.ShownExample(face, bool(ribbons), heading, reason(verdict, face))


def _extent(own: Card) -> tuple[int, int, int, int]:
    return (motif_named(look_of(own)) or motifs()[own.id]).extent


def _box(own: Card, pose: Pose) -> shapes.Box:
    left, top, width, height = _extent(own)
    return (
        round(pose.x + left * pose.scale_x, 2),
        round(pose.y + top * pose.scale_y, 2),
        round(width * pose.scale_x, 2),
        round(height * pose.scale_y, 2),
    )


def _leaning(own: Card) -> Literal["left", "center", "right"]:
    left, _, width, _ = _extent(own)
    at_left, at_right = left <= 0, left + width >= CARD_WIDTH
    return "center" if at_left == at_right else "left" if at_left else "right"
