"""The short lessons for the two variants. Both begin with three cards in the hand."""

from dataclasses import replace
from functools import reduce

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.rules.dealing import Plan, deal, with_variants
from kunstwerk_qt.rules.draft import TOP, Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take, VincentTakes
from kunstwerk_qt.rules.setup import Mode, Setup, Variant
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.tutorial.script import LEARNER, Course, Task
from kunstwerk_qt.wording.language import translate

PLAN = Plan((LEARNER,), ("variety", "composition"), vincent=True)
EASEL = layout.EASEL.united(layout.LAYERS)


def course(variant: Variant) -> Course:
    return {Variant.COMMISSIONS: _commissions, Variant.MIRROR: _mirror}[variant]()


def _commissions() -> Course:
    """Builds the commissions' lesson, as a Solo Puzzle: Vincent's panel would crowd the words."""
    ids, backgrounds = ("moon", "fox", "hummingbird"), ("meadow", "sea", "city")
    plain = _dealt(replace(PLAN, mode=Mode.PUZZLE, vincent=False), *ids)
    plain = replace(plain, backgrounds=tuple(dict.fromkeys((*backgrounds, *plain.backgrounds))))
    setup = with_variants(plain, {Variant.COMMISSIONS}, components())
    pile = commissions.STANDARD[1], commissions.STANDARD[-1], *commissions.STANDARD[2:-1]
    game = reduce(Game.play, [Take(0)] * 3, Game(replace(setup, commissions=pile)))
    first, second, third = game.state.player.hand
    letters = layout.letter(0).united(layout.letter(1))
    tasks = [
        Task(
            lambda: translate("Lesson", "Two letters"),
            lambda: translate(
                "Lesson",
                "Two patrons want a painting. Each asks for four subjects and pays 5 points.\n\n"
                "A tick marks what your easel already shows.",
            ),
            (letters, layout.EASEL),
        ),
        Task(
            lambda: translate("Lesson", "Subjects"),
            lambda: translate(
                "Lesson",
                "Each card shows one or two subjects, on hexagons. No stack hides them.\n\nThe Frog"
                " King still needs wings. Lay “{third}” on the easel.",
            ),
            (layout.hand_slot(2), EASEL, letters),
            stack=ids,
        ),
        Task(
            lambda: translate("Lesson", "Backgrounds"),
            lambda: translate(
                "Lesson",
                "Your background counts too. You have three, and use each once.\n\nOnly water is"
                " missing. Click the sea, beside the easel.",
            ),
            (layout.background_cell(1), layout.BACKGROUNDS, layout.PREVIEW, letters),
            background="sea",
        ),
        Task(
            lambda: translate("Tutorial", "Finish it"),
            lambda: translate(
                "Lesson", "All four are ticked. Click “Finish painting” before someone else does."
            ),
            (layout.finish_button(LEARNER), layout.PREVIEW, EASEL, letters),
            move=Paint(ids),
        ),
        Task(
            lambda: translate("Lesson", "Sold!"),
            lambda: translate(
                "Lesson",
                "The seal stays on your painting, and a new letter has come.\n\nA painting wins one"
                " commission at most: if both fit, the upper one.",
            ),
            (places.player_panel(setup, 0), letters),
        ),
    ]
    return Course(SavedGame(game, (Draft((first, second, None)),)), tasks, {"third": third})


def _mirror() -> Course:
    setup = replace(_dealt(PLAN, "boat", "moon", "hat", "kite", "snail"), mirror=True)
    one_round: list[Move] = [Take(0), VincentTakes(0)]
    game = reduce(Game.play, one_round * 3, Game(setup))
    hand = game.state.player.hand
    tasks = [
        Task(
            lambda: translate("Lesson", "Out of luck?"),
            lambda: translate(
                "Lesson",
                "These three cards earn nothing, in any order. “{top}” covers the blue and the"
                " purple swatch, and yellow stays empty.",
            ),
            (EASEL, layout.PREVIEW),
        ),
        Task(
            lambda: translate("Lesson", "Turn it over"),
            lambda: translate(
                "Lesson",
                "Clear cards have two sides. Turned over, red changes places with purple, and"
                " yellow with blue.\n\nClick the button in the top row.",
            ),
            (layout.mirror_button(TOP), EASEL, layout.PREVIEW),
            mirrored=hand[TOP].id,
        ),
        Task(
            lambda: translate("Tutorial", "Finish it"),
            lambda: translate(
                "Lesson",
                "Now it earns both ribbons. Trying is free: you pay one token only when you finish."
                "\n\nClick “Finish painting”.",
            ),
            (layout.finish_button(LEARNER), layout.PREVIEW, EASEL),
            move=Paint(tuple(card.id for card in hand), mirrored=hand[TOP].id),
        ),
        Task(
            lambda: translate("Tutorial", "That’s all"),
            lambda: translate(
                "Lesson",
                "Your token went onto the leftmost market card, for whoever takes it.\n\nYou can"
                " turn one card in each painting, so keep a token for it.",
            ),
            (layout.MAT, places.player_panel(setup, 0)),
        ),
    ]
    return Course(SavedGame(game, (Draft(hand),)), tasks, {"top": hand[TOP]})


def _dealt(plan: Plan, *first: str) -> Setup:
    setup = deal(plan, components(), 1)
    deck = sorted(setup.deck, key=lambda card: (*first, card.id).index(card.id))
    return replace(setup, deck=tuple(deck))
