"""What the page is sent. Every text is in its language, and every figure is worked out.

tools/update-generated writes these types into resources/web/shapes.d.ts.
"""

from dataclasses import dataclass
from typing import Literal

from kunstwerk_qt.rules.cards import Element, Face, Subject

Box = tuple[float, float, float, float]  # In card units. A negative width mirrors the picture.


@dataclass
class ShownCard:
    """An art card that lies by itself."""

    id: str
    look: str  # The name of its motif's picture.
    title: str
    adjective: bool
    leans: Literal["left", "center", "right"]  # Some motifs grow from an edge.
    face: Face
    subjects: tuple[Subject, ...]
    spoken: str


@dataclass
class ShownMotif:
    """A card's motif in its pose."""

    look: str
    box: Box


@dataclass
class ShownStack:
    """What a stack of cards shows on any background."""

    motifs: list[ShownMotif]  # From bottom to top.
    face: Face
    title: str


@dataclass
class ShownAward:
    """What a painting earns from one source of points, and why."""

    sign: str  # The picture of its ribbon or seal.
    name: str
    reason: str  # With symbol marks.
    ribbons: int
    points: int | None  # None if it earns nothing.


@dataclass
class ShownPainting:
    """A finished painting, with its plaque."""

    seat: int
    number: int
    stack: ShownStack
    background: str
    own_title: str
    sealed: bool
    awarded: bool
    by: str
    earned: list[ShownAward]
    points: str
    file: str
    spoken: str


@dataclass
class ShownExample:
    """Five swatches, with what a scoring card makes of them."""

    face: Face
    hit: bool
    heading: str
    reason: str


@dataclass
class ShownScoringCard:
    """Both sides of a scoring card."""

    name: str
    line: str
    explanation: str
    pictogram: str
    points: tuple[int, ...]
    examples: list[ShownExample]
    spoken: str


@dataclass
class ShownCommission:
    """An open commission's letter."""

    patron: str
    portrait: str
    line: str
    wants: tuple[Subject, ...]
    points: int
    spoken: str


@dataclass
class ShownOffer:
    """A market card, with its price and the tokens on it."""

    card: ShownCard
    tokens: int
    free: bool
    price: str
    take: str  # The label of the button that takes it.
    drop: str
    objection: str  # Why this device's player could not take it, even on their turn.
    spoken: str


@dataclass
class ShownSeat:
    """Who has a seat, from the lobby on. A free one has no name."""

    name: str | None
    expects: str | None
    initial: str
    colour: str
    portrait: str | None
    notes: list[str]  # The most important one first.
    computer: bool
    stand_in: bool
    away: bool


@dataclass
class ShownPlayer:
    """A seat's standing, hand and paintings."""

    points: int
    tokens: int
    ribbons: list[tuple[str, int]]  # Each with its picture.
    hand: list[ShownCard]
    paintings: list[ShownPainting]
    spoken: str


@dataclass
class ShownBackground:
    """A background that a player can choose."""

    id: str
    name: str
    subject: Subject | None


@dataclass
class ShownEasel:
    """What this device's player has to paint with."""

    backgrounds: list[ShownBackground]  # Their own come first.
    own_backgrounds: int
    mirror: bool
    can_pay_for_mirror: bool
    arrangement: bool
    hint: bool
    basis: str  # Previews hold for as long as this stays the same.


@dataclass
class ShownGame:
    """A position, and how it came about."""

    turn: int | None
    status: str
    scoring: list[ShownScoringCard]
    commissions: list[ShownCommission] | None
    market: list[ShownOffer]
    players: list[ShownPlayer]
    vincent: str  # His tokens, if he plays.
    variants: list[tuple[str, str]]  # Each with its name and its rule.
    log: list[str]  # A line for each move.
    latest: list[str]  # The last moves in brief, for a notice.
    easel: ShownEasel | None  # None for a watcher, and after the third painting.


@dataclass
class ShownScore:
    """A player's line in the final scoring."""

    seat: int
    place: int
    head_start: str
    parts: tuple[int, ...]
    total: int


@dataclass
class ShownVote:
    """The vote for the audience award, as far as this device may know it."""

    stage: Literal["choosing", "waiting", "tied", "decided"]
    heading: str
    line: str
    pictures: list[tuple[int, int]]  # By seat and number: those on offer, or the winner.
    among: int
    under_way: bool
    can_count: bool  # Only people who have left are missing.


@dataclass
class ShownFinale:
    """The result of a finished game."""

    headline: str
    note: str
    sources: list[tuple[str, str]]  # The picture and the name of each part of a score.
    scores: list[ShownScore]  # The winner first.
    vote: ShownVote | None


@dataclass
class Display:
    """All that one device shows of a table."""

    release: str
    stamp: str
    seat: int | None
    seats: list[ShownSeat]
    heading: str
    game: ShownGame | None
    finale: ShownFinale | None
    rematch: str | None
    trouble: str


@dataclass
class ShownLayer:
    """A card within a stack, with the positions in which a card above hides it."""

    face: Face
    hidden: list[int]
    spoken: str


@dataclass
class ShownOutcome:
    """What a stack comes to on one background."""

    total: int
    commission: ShownAward | None
    subjects: list[Subject]


@dataclass
class StackPreview:
    """What a stack on the easel would be and earn."""

    stack: ShownStack
    layers: list[ShownLayer]
    awards: list[ShownAward]
    outcomes: dict[str, ShownOutcome]  # By background, or under "" if that does not matter.


@dataclass
class PreviewBundle:
    """The previews of all stacks that a hand can make with certain market cards."""

    basis: str
    previews: dict[str, StackPreview]  # By their cards from the bottom, a turned one after "~".
    forecast: str


@dataclass
class ShownAdvice:
    """What the best arrangement or a hint proposes: a card to take, or a stack."""

    take: str | None
    cards: list[str]
    turned: str | None
    background: str | None
    points: int | None  # Of the best arrangement.
    words: str


@dataclass
class ShownInvitation:
    """A link as guests can reach it, with its QR code."""

    link: str
    reachable: bool  # From other devices.
    modules: list[str]  # Rows with a 1 for each dark one, and with the quiet margin.


@dataclass
class ShownScenario:
    """A scenario that a host can choose."""

    id: str
    name: str


@dataclass
class Primer:
    """What the page needs before it shows anything."""

    release: str
    language: str
    words: dict[str, str]
    marks: dict[str, str]  # The symbol that each mark stands for.
    elements: list[Element]
    longest_name: int
    longest_title: int
    most_players: int
    most_on_trial: int
    example: list[ShownCard]
    example_stack: ShownStack
    scenarios: list[ShownScenario]
