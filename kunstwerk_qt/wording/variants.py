"""Words the two variants: commissions and the mirror."""

from collections.abc import Collection, Iterable, Sequence

from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.rules.setup import Commission, Variant
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.wording.language import current_titles, listed, translate
from kunstwerk_qt.wording.patrons import patron_of
from kunstwerk_qt.wording.verdicts import marked, without_marks


def name(variant: Variant) -> str:
    return {
        Variant.COMMISSIONS: translate("Variants", "Commissions"),
        Variant.MIRROR: translate("Variants", "Mirror"),
    }[variant]


def names(variants: Collection[Variant]) -> str:
    return " + ".join(name(variant) for variant in Variant if variant in variants)


def summary(variant: Variant) -> str:
    return {
        Variant.COMMISSIONS: translate(
            "Variants",
            "What a painting shows now counts. Be the first to paint all that a patron wants to"
            " see, and earn 5 points.",
        ),
        Variant.MIRROR: translate(
            "Variants",
            "For a token, turn one card of a painting over. Its swatches change sides, and new"
            " stacks become possible.",
        ),
    }[variant]


def subject_name(subject: Subject) -> str:
    return {
        Subject.ANIMAL: translate("Subject", "animal"),
        Subject.WINGS: translate("Subject", "wings"),
        Subject.PLANT: translate("Subject", "plant"),
        Subject.BUILDING: translate("Subject", "building"),
        Subject.WATER: translate("Subject", "water"),
        Subject.SKY: translate("Subject", "sky"),
    }[subject]


def subject_examples(subject: Subject) -> str:
    return {
        Subject.ANIMAL: translate("Subject", "a creature without wings"),
        Subject.WINGS: translate("Subject", "birds, insects, anything winged"),
        Subject.PLANT: translate("Subject", "flowers, trees, fruit"),
        Subject.BUILDING: translate("Subject", "houses, towers, doors, stairs"),
        Subject.WATER: translate("Subject", "sea, ponds, rain, snow"),
        Subject.SKY: translate("Subject", "sun, moon, stars, clouds, rainbows"),
    }[subject]


def subject_tip(subject: Subject) -> str:
    pattern = translate("Subject", "Subject: {subject} ({examples})")
    return pattern.format(subject=subject_name(subject), examples=subject_examples(subject))


def shows(subjects: Iterable[Subject | None]) -> str:
    """Words which subjects something shows. It is empty if there are none."""
    present = set(subjects)
    own = [subject_name(subject) for subject in Subject if subject in present]
    return translate("Subject", "shows {subjects}").format(subjects=listed(own)) if own else ""


def title(commission: Commission) -> str:
    return translate("Variants", "Commission: {patron}").format(patron=patron_of(commission).name)


def lacking(commission: Commission, shown: Collection[Subject]) -> str:
    """Words which subjects a commission still needs, each followed by its symbol's mark."""
    missing = [marked(subject_name(own), own) for own in commissions.lacking(commission, shown)]
    if not missing:
        return translate("Variants", "all that is wanted shows")
    return translate("Variants", "still needs {subjects}").format(subjects=listed(missing))


def prospect(
    open_ones: Sequence[Commission], painting: Painting, shown: Collection[Subject]
) -> tuple[str, str]:
    """Names the commission that an easel would win or comes closest to, and words what it lacks."""
    if not open_ones:
        return name(Variant.COMMISSIONS), translate("Variants", "none is left")
    if not painting.stack:
        return name(Variant.COMMISSIONS), ""
    closest = painting.commission or min(
        open_ones, key=lambda each: len(commissions.lacking(each, shown))
    )
    return title(closest), lacking(closest, shown)


def letter(commission: Commission, shown: Collection[Subject] | None = None) -> list[str]:
    """Returns a commission's letter in sentences. `shown` is what the easel shows."""
    wants = translate("Variants", "Pays %n point(s) for {subjects}", "", commission.points)
    lines = [title(commission), patron_of(commission).line]
    lines.append(wants.format(subjects=listed([*map(subject_name, commission.wants)])))
    if shown is not None:
        pattern = translate("Variants", "The easel: {standing}")
        lines.append(pattern.format(standing=without_marks(lacking(commission, shown))))
    return lines


def rule() -> str:
    return translate(
        "Variants",
        "A painting wins the first open commission whose subjects it all shows, on its cards or"
        " its background",
    )


def remarks(painting: Painting) -> list[str]:
    """Returns sentences on what the variants add to a painting."""
    lines = []
    if card := painting.mirrored:
        pattern = translate("Variants", "“{title}” is turned over, for a token.")
        lines.append(pattern.format(title=current_titles().title([card])))
    if commission := painting.commission:
        pattern = translate("Variants", "It wins the commission “{patron}”.")
        lines.append(pattern.format(patron=patron_of(commission).name))
    return lines
