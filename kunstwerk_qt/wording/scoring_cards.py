"""What each scoring card is called, shows and explains."""

from dataclasses import dataclass, replace
from functools import cache

from kunstwerk_qt.rules.cards import Bonus, Element, Face, Symbol
from kunstwerk_qt.wording.language import current_language, translate
from kunstwerk_qt.wording.verdicts import with_marks

# Pictograms and examples use these for hue, shape, teXture and tone. A capital is a bonus symbol.
LETTERS: dict[str, Symbol] = dict(zip("hsxt", Element, strict=True)) | dict(
    zip("HSXT", Bonus, strict=True)
)


@dataclass(frozen=True)
class Description:
    """A scoring card's texts, its pictogram, and an example each of a hit and a miss."""

    name: str
    line: str
    explanation: str
    pictogram: str  # See draw_pictogram.
    hit: str  # Five swatches that earn a ribbon; "-" is an empty one.
    miss: str


def example_face(swatches: str) -> Face:
    """Returns the face that an example such as “h sx - T s” spells, with a word for each swatch."""
    return tuple(tuple(LETTERS[letter] for letter in word.strip("-")) for word in swatches.split())


def describe(card_id: str) -> Description:
    """Returns a card's description. Its line and its explanation hold symbol marks."""
    own = _descriptions(current_language())[card_id]
    return replace(own, line=with_marks(own.line), explanation=with_marks(own.explanation))


@cache
def _descriptions(language: str) -> dict[str, Description]:
    return {
        "composition": Description(
            translate("Scoring", "Composition"),
            translate("Scoring", "All five swatches filled"),
            translate(
                "Scoring",
                "One ribbon if no swatch stays empty. A bonus symbol fills one too.",
            ),
            "[0] [1] [2] [3] [4]",
            "h sx T s t",
            "h sx - s t",
        ),
        "consistency": Description(
            translate("Scoring", "Consistency"),
            translate("Scoring", "Exactly six elements"),
            translate(
                "Scoring",
                "One ribbon for exactly six elements of any kinds. Bonus symbols do not count.",
            ),
            "h s x t = 6",
            "hs x T tt h",
            "hs x s tt h",
        ),
        "emphasis": Description(
            translate("Scoring", "Emphasis"),
            translate("Scoring", "Exactly one hue 💧"),
            translate(
                "Scoring", "One ribbon if exactly one hue 💧 shows. Other elements do not matter."
            ),
            "h = 1",
            "s hx - t s",
            "s hx - t h",
        ),
        "hierarchy": Description(
            translate("Scoring", "Hierarchy"),
            translate("Scoring", "Nothing outnumbers tone ◐"),
            translate(
                "Scoring",
                "One ribbon if a tone ◐ shows and no element is more frequent. A tie is enough.",
            ),
            "t ≥ h s x",
            "t hs - tx h",
            "t hs h tx h",
        ),
        "movement": Description(
            translate("Scoring", "Movement"),
            translate("Scoring", "Three alike in a row"),
            translate(
                "Scoring",
                "One ribbon for each element that runs through three neighbouring swatches.",
            ),
            "[A] [A] [A]",
            "h s sx s -",
            "s s - sx h",
        ),
        "proportion": Description(
            translate("Scoring", "Proportion"),
            translate("Scoring", "Three alike, two alike"),
            translate(
                "Scoring",
                "One ribbon for each set of three alike plus two alike. Five alike also serve.",
            ),
            "A A A + B B",
            "hh t - h tx",
            "hh t - h sx",
        ),
        "proximity": Description(
            translate("Scoring", "Proximity"),
            translate("Scoring", "Texture ⌗ next to tone ◐"),
            translate(
                "Scoring",
                "One ribbon for each texture ⌗ and tone ◐ in neighbouring swatches, not the same"
                " one.",
            ),
            "[x] [t]",
            "h x t - s",
            "h xt s - t",
        ),
        "repetition": Description(
            translate("Scoring", "Repetition"),
            translate("Scoring", "Each pair of shapes △"),
            translate("Scoring", "One ribbon for every two shapes △, wherever they lie."),
            "s s",
            "s h ss - st",
            "s h S - xt",
        ),
        "space": Description(
            translate("Scoring", "Space"),
            translate("Scoring", "Hue 💧 and shape △ apart"),
            translate(
                "Scoring",
                "One ribbon for each hue 💧 and shape △ with at least one swatch between them,"
                " even an empty one.",
            ),
            "[h] [] [s]",
            "h - s x t",
            "x h s - t",
        ),
        "style": Description(
            translate("Scoring", "Style"),
            translate("Scoring", "Each three textures ⌗"),
            translate("Scoring", "One ribbon for every three textures ⌗, wherever they lie."),
            "x x x",
            "xx h - xt s",
            "xx h - t s",
        ),
        "symmetry": Description(
            translate("Scoring", "Symmetry"),
            translate("Scoring", "Two alike, mirrored"),
            translate(
                "Scoring", "One ribbon for each two alike in red and purple, or in yellow and blue."
            ),
            "[A0] [B1] [2] [B3] [A4]",
            "h s t sx h",
            "h s s h t",
        ),
        "uniformity": Description(
            translate("Scoring", "Uniformity"),
            translate("Scoring", "Six of one element"),
            translate("Scoring", "One ribbon for six of the same element, wherever they lie."),
            "A A A A A A",
            "tt t h tt t",
            "tt t h tt s",
        ),
        "variety": Description(
            translate("Scoring", "Variety"),
            translate("Scoring", "One of each element"),
            translate(
                "Scoring", "One ribbon for each full set of hue 💧, shape △, texture ⌗ and tone ◐."
            ),
            "h s x t",
            "h sx - t s",
            "h sx - T s",
        ),
    }
