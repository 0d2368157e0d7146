"""The manual's pages on the rules. Each function writes one."""

from kunstwerk_qt.progress import medals
from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.cards import Bonus, Element
from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.help import figures
from kunstwerk_qt.ui.help.page import ManualPage
from kunstwerk_qt.wording import descriptions, play
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.scoring_cards import describe
from kunstwerk_qt.wording.solo import kind_name, medal_terms, rating_name
from kunstwerk_qt.wording.verdicts import element_name, symbol_name
from kunstwerk_qt.wording.with_qt.translators import in_alphabet


def overview(page: ManualPage) -> None:
    page.say(
        translate(
            "Rules",
            "You collect transparent art cards and stack three of them into a painting. The symbols"
            " that stay visible earn ribbons, and ribbons are worth points.",
        )
    )
    page.show(figures.stacking(figures.cards("moon", "whale", "airship"), "night"))
    page.say(
        translate(
            "Rules", "On your turn you do one of two things: take a card, or finish a painting."
        ),
        translate("Rules", "When everyone has finished three paintings, the most points win."),
    )


def taking(page: ManualPage) -> None:
    page.say(
        translate(
            "Rules",
            "Five cards lie in the market, and the leftmost is free. For any other, you put one of"
            " your inspiration tokens on each card that you skip. You start with four tokens.",
        )
    )
    page.show(figures.market(skipped=2))
    page.say(
        translate(
            "Rules",
            "You keep the tokens that lie on the card you take, but cannot use them to pay for it."
            " Then the row slides to the left, and the box refills it.",
        ),
        translate(
            "Rules", "Hands are open. With five cards you cannot take another, and have to paint."
        ),
    )


def painting(page: ManualPage) -> None:
    first, second, third = figures.cards("dandelion", "octopus", "snail")
    page.say(
        translate(
            "Rules",
            "Stack three cards from your hand in any order. Each fills two of the five swatches at"
            " its foot. Where two cards fill the same swatch, only the upper one counts.",
        )
    )
    page.show(figures.stacking((first, second, third), "meadow"))
    page.say(
        translate("Rules", "Swap the first two cards, and the red swatch shows another symbol:")
    )
    page.show(figures.stacking((second, first, third), "meadow"))
    page.say(
        translate(
            "Rules",
            "The topmost adjective and the topmost noun make the title. In the plain game,"
            " title, picture and background never change the score.",
        )
    )


def symbols(page: ManualPage) -> None:
    page.say(
        translate("Rules", "A swatch shows one or two of the four elements, or one bonus symbol.")
    )
    page.table(
        (
            figures.symbol(element),
            f"{element_name(element).capitalize()}\n{looks}",
            figures.symbol(bonus),
            symbol_name(bonus),
        )
        for element, bonus, looks in zip(
            Element,
            Bonus,
            (
                translate("Rules", "a drop"),
                translate("Rules", "a triangle"),
                translate("Rules", "a hatch"),
                translate("Rules", "a half disc"),
            ),
            strict=True,
        )
    )
    page.say(
        descriptions.sentences(
            descriptions.bonus_rule(),
            translate("Rules", "A bonus symbol fills its swatch, but is not an element itself."),
        )
    )
    page.show(figures.bonus_examples())


def scoring_cards(page: ManualPage) -> None:
    page.say(
        translate(
            "Rules",
            "A game uses two to four of these cards. Within one scoring card, each symbol counts"
            " once, paired in the way that is best for you. It may count for the other cards too.",
        )
    )
    for card in in_alphabet(map(ScoringCard.standard, CONDITIONS), lambda c: describe(c.id).name):
        page.heading(describe(card.id).name)
        worth = " · ".join(descriptions.point_table(card))
        page.say(describe(card.id).explanation, worth)
        page.show(figures.examples(card))


def points(page: ManualPage) -> None:
    page.say(
        translate(
            "Rules",
            "Each scoring card gives ribbons with its own colour and mark: heart, leaf, diamond or"
            " moon. The grey ones with a star come from bonus symbols.",
        )
    )
    page.show(figures.ribbons())
    example = ScoringCard.standard("emphasis")
    page.say(
        translate(
            "Rules",
            "The table on a scoring card says what all your ribbons from it are worth together,"
            " over all your paintings. You cannot earn more than the table has entries. For"
            " example:",
        )
    )
    page.table([["\n".join([describe(example.id).name, *descriptions.point_table(example)])]])
    page.say(
        descriptions.sentences(
            descriptions.bonus_rule(), translate("Rules", "They have no limit.")
        ),
        translate(
            "Rules",
            "Whoever has three paintings sits out until all have three. The most points win. A tie"
            " goes to the most inspiration tokens, and a tie in both is shared.",
        ),
    )


def playing_alone(page: ManualPage) -> None:
    page.heading(kind_name(Kind.VINCENT))
    page.say(
        translate(
            "Rules",
            "After each round Vincent tosses all his tokens. He skips one card for each that lands"
            " face up, four at most, and pays and collects like anyone else. His card leaves the"
            " game. He can also join two or three players.",
        )
    )
    page.heading(kind_name(Kind.PUZZLE))
    page.say(
        translate(
            "Rules",
            "The cards that you skip leave the game, with the tokens that you put on them. At the"
            " end you learn the best score that the deal allowed. The daily puzzle is the same for"
            " everyone.",
        )
    )
    page.heading(translate("Solo", "Rating table"))
    page.say(translate("Rules", "With four scoring cards, a solo score earns a rating:"))
    page.table(
        (
            rating_name(rating),
            translate("Rules", "{points} or more").format(points=play.points(least)),
        )
        for rating, least in reversed(solo.RATINGS.items())
    )
    measures = translate(
        "Rules",
        "Not every deal allows every rating. So a puzzle also earns a medal, by your share of the"
        " points that were possible: {medals}. After a game with Vincent, you see what the master"
        " scores on the same deal.",
    )
    page.say(measures.format(medals=", ".join(map(medal_terms, medals.Medal))))
