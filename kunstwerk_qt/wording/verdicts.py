"""Why a painting earns ribbons, or what it lacks."""

import re
from functools import lru_cache

from kunstwerk_qt.rules.cards import Bonus, Element, Face, Subject, Symbol
from kunstwerk_qt.rules.conditions import Lack, Miss, Verdict
from kunstwerk_qt.rules.scoring import Award
from kunstwerk_qt.wording.language import current_language, listed, translate

# In a line that is to be drawn, each mark stands for the symbol of its element or subject.
_MARKED: tuple[Element | Subject, ...] = (*Element, *Subject)
SYMBOL_MARKS = {symbol: chr(0xE000 + number) for number, symbol in enumerate(_MARKED)}
# Texts and their translations write an element's sign like this, after its name and a space.
SIGNS = dict(zip(Element, "💧△⌗◐", strict=True))


def award_reason(award: Award, face: Face) -> str:
    """Words why an award has its ribbons, or none. Like `reason`, it holds symbol marks."""
    if award.at_maximum:
        return translate("Verdict", "already at the maximum")
    if award.forfeited:
        return translate("Verdict", "only room for %n more ribbon(s)", "", award.ribbons)
    return reason(award.verdict, face)


def reason(verdict: Verdict, face: Face) -> str:
    """Words what earns a verdict's ribbons, or what is lacking.

    Each element's name is followed by its mark: “2 hues” alone could be read as swatches.
    """
    if verdict.miss:
        return _lacking(verdict.miss, current_language())
    symbols = [face[spot.position][spot.row] for spot in verdict.spots]
    if verdict.by_swatch:
        return translate("Verdict", "five swatches filled")
    counts = {element: symbols.count(element) for element in Element if element in symbols}
    if len(counts) == len(Element) and len(symbols) == len(Element):
        return translate("Verdict", "all four elements")
    if len(counts) > 2:
        return translate("Verdict", "%n element(s)", "", sum(counts.values()))
    earned_by = listed([_counted(element, count) for element, count in counts.items()])
    if any(isinstance(symbol, Bonus) for symbol in symbols):
        return translate("Verdict", "for {elements}").format(elements=earned_by)
    return earned_by


def with_marks(words: str) -> str:
    """Turns the `SIGNS` in one of the game's own texts into marks."""
    for element, sign in SIGNS.items():
        words = words.replace(f" {sign}", marked("", element))
    return words


def without_marks(words: str) -> str:
    return re.sub(f"\u00a0[{''.join(SYMBOL_MARKS.values())}]", "", words)


def element_name(element: Element) -> str:
    return {
        Element.HUE: translate("Element", "hue"),
        Element.SHAPE: translate("Element", "shape"),
        Element.TEXTURE: translate("Element", "texture"),
        Element.TONE: translate("Element", "tone"),
    }[element]


def symbol_name(symbol: Symbol) -> str:
    element = symbol if isinstance(symbol, Element) else symbol.element
    name = marked(element_name(element), element)
    if isinstance(symbol, Element):
        return translate("Element", "Element: {element}").format(element=name)
    pattern = translate("Element", "Bonus: one grey ribbon for each visible {element}")
    return pattern.format(element=name)


def _counted(element: Element | None, count: int) -> str:
    words = {
        None: translate("Verdict", "%n element(s)", "", count),
        Element.HUE: translate("Verdict", "%n hue(s)", "", count),
        Element.SHAPE: translate("Verdict", "%n shape(s)", "", count),
        Element.TEXTURE: translate("Verdict", "%n texture(s)", "", count),
        Element.TONE: translate("Verdict", "%n tone(s)", "", count),
    }[element]
    return marked(words, element) if element else words


def marked(words: str, symbol: Element | Subject) -> str:
    """Appends the character that is drawn as this symbol. See `SYMBOL_MARKS`."""
    return f"{words}\u00a0{SYMBOL_MARKS[symbol]}"


@lru_cache(maxsize=256)
def _lacking(miss: Miss, language: str) -> str:
    """Words a miss. It is cached, as each row of the preview asks whenever the easel changes."""
    each = {element.value: marked(element_name(element), element) for element in Element}
    names = [each[element] for element in miss.elements]
    pattern = {
        Lack.EMPTY_SWATCHES: translate("Verdict", "%n swatch(es) still empty", "", miss.count),
        Lack.MISSING: translate("Verdict", "no {element} yet")
        if len(names) == 1
        else translate("Verdict", "{elements} missing"),
        Lack.TOO_FEW: translate("Verdict", "{amount} short"),
        Lack.TOO_MANY: translate("Verdict", "{amount} too many"),
        Lack.OUTNUMBERED: translate("Verdict", "more {elements} than {tone}"),
        Lack.NO_TRIPLE: translate("Verdict", "no three alike yet"),
        Lack.NO_PAIR: translate("Verdict", "three alike, but no pair besides"),
        Lack.NO_ROW: translate("Verdict", "no three alike in a row"),
        Lack.NOT_NEIGHBOURS: translate("Verdict", "{texture} and {tone} are not neighbours"),
        Lack.TOO_CLOSE: translate("Verdict", "{hue} and {shape} are too close"),
        Lack.NOT_MIRRORED: translate("Verdict", "nothing is mirrored yet"),
        Lack.NO_BONUS: translate("Verdict", "no bonus symbol shows"),
    }[miss.lack]
    amount = _counted(miss.elements[0] if miss.elements else None, miss.count)
    return pattern.format(element=listed(names), elements=listed(names), amount=amount, **each)
