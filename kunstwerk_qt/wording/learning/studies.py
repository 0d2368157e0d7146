"""Words the studies."""

from kunstwerk_qt.players.advice.study import Study, StudyKind
from kunstwerk_qt.progress.practice import MissedStack, PracticeRecord, StudyId
from kunstwerk_qt.rules.variants import mirror
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import translate


def title(study: StudyId) -> str:
    if isinstance(study, MissedStack):
        return translate("Studies", "From your game")
    return translate("Studies", "Study {number}").format(number=study)


def task(study: Study) -> str:
    if study.kind is StudyKind.STACK:
        return translate("Studies", "Find the stack that earns most.")
    return translate("Studies", "Take the card that makes the best painting.")


def how(study: Study) -> str:
    """Words how to answer, and what a variant adds."""
    state = study.game.state
    lines = [
        translate(
            "Studies",
            "Lay three cards on the easel. You get one try: confirm it with “Finish painting”.",
        )
    ]
    if study.kind is StudyKind.TAKE:
        lines = [
            translate(
                "Studies",
                "Try cards out on the easel before you take one. Only the painting counts, not"
                " the tokens that are left.",
            )
        ]
    if mirror.can_turn(state.setup, state.player.tokens):
        lines.append(translate("Studies", "For a token, you may turn a card over."))
    if state.setup.commissions:
        lines.append(
            translate(
                "Studies",
                "All four subjects of a letter, in the cards and the background, earn its points"
                " too.",
            )
        )
    return "\n".join(lines)


def standing(record: PracticeRecord, rating: int | None, returning: bool) -> str:
    """Words the player's rating beside the study's, or that the study has come back."""
    if returning:
        return translate("Studies", "You missed this one before. It does not change your rating.")
    pattern = translate("Studies", "Difficulty about {rating}\nYour rating {own}")
    return pattern.format(rating=round(rating or 0, -1), own=round(record.rating))


def outcome(study: Study, earned: int | None) -> str:
    """Returns the heading over an answer that earns so many points, or over none."""
    if earned == study.points:
        return translate("Studies", "Solved: nothing earns more than {points}").format(
            points=play.points(earned)
        )
    if earned is None:
        return translate("Studies", "The best painting earns {points}").format(
            points=play.points(study.points)
        )
    return translate("Studies", "You could have earned %n more point(s)", "", study.points - earned)


def aftermath(before: float, now: float, solved: bool) -> str:
    pattern = translate("Studies", "Your rating: {rating} ({change})")
    change = f"{round(now) - round(before):+}".replace("-", "−")
    rating = pattern.format(rating=round(now), change=change) if now != before else ""
    return play.side_by_side(
        [rating, "" if solved else translate("Studies", "This study will come back")]
    )


def tally(record: PracticeRecord) -> str:
    pattern = translate("Studies", "{solved} of {answers} solved")
    missed = sum(isinstance(study, MissedStack) for study in record.returning)
    failed = len(record.returning) - missed
    return play.side_by_side(
        [
            pattern.format(solved=record.solved, answers=record.answers) if record.answers else "",
            translate("Studies", "%n will come back", "", failed) if failed else "",
            translate("Studies", "%n from your games to solve", "", missed) if missed else "",
        ]
    )
