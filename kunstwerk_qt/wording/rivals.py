"""Who the rivals are, and what they say."""

from kunstwerk_qt.message import QT_TRANSLATE_NOOP
from kunstwerk_qt.players.rivals.remarks import Remark, Topic
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.storage.records.totals import Duels
from kunstwerk_qt.wording.language import translate

# Each rival's lines are in the order of `Topic`, with three each for habit, win and loss.
_LINES = {
    Rival.PIPPA: (
        QT_TRANSLATE_NOOP("Rivals", "Ready? I am. I’ve been ready for ages!"),
        QT_TRANSLATE_NOOP("Rivals", "Done! What are you waiting for?"),
        QT_TRANSLATE_NOOP("Rivals", "More cards would only be in the way."),
        QT_TRANSLATE_NOOP("Rivals", "First! That counts extra, right?"),
        QT_TRANSLATE_NOOP("Rivals", "That one’s going on the fridge!"),
        QT_TRANSLATE_NOOP("Rivals", "Whoa. Can you teach me that?"),
        QT_TRANSLATE_NOOP("Rivals", "I won! I’m telling everybody."),
        QT_TRANSLATE_NOOP("Rivals", "Ha! And I wasn’t even sitting still."),
        QT_TRANSLATE_NOOP("Rivals", "That goes in my diary. In capitals!"),
        QT_TRANSLATE_NOOP("Rivals", "That was only practice. Again!"),
        QT_TRANSLATE_NOOP("Rivals", "No fair, you’re taller. Again!"),
        QT_TRANSLATE_NOOP("Rivals", "Fine. But mine are more colourful."),
    ),
    Rival.OTTO: (
        QT_TRANSLATE_NOOP("Rivals", "Looking costs nothing. Yet."),
        QT_TRANSLATE_NOOP("Rivals", "Come to Papa, little tokens."),
        QT_TRANSLATE_NOOP("Rivals", "The card? Oh, I suppose it’s nice too."),
        QT_TRANSLATE_NOOP("Rivals", "People leave money lying about. Tsk."),
        QT_TRANSLATE_NOOP("Rivals", "And it hardly cost me a thing."),
        QT_TRANSLATE_NOOP("Rivals", "That will need an expensive frame."),
        QT_TRANSLATE_NOOP("Rivals", "Thrift, my friend. Thrift."),
        QT_TRANSLATE_NOOP("Rivals", "Won, and nothing spent. A perfect day."),
        QT_TRANSLATE_NOOP("Rivals", "I’d buy you a drink, but they cost money."),
        QT_TRANSLATE_NOOP("Rivals", "You may have the glory. I’ll keep the change."),
        QT_TRANSLATE_NOOP("Rivals", "Second place is cheaper to frame."),
        QT_TRANSLATE_NOOP("Rivals", "Well earned. It pains me to say it for free."),
    ),
    Rival.CARMEN: (
        QT_TRANSLATE_NOOP("Rivals", "There is red, and there is background."),
        QT_TRANSLATE_NOOP("Rivals", "Red! Now it has a heart."),
        QT_TRANSLATE_NOOP("Rivals", "One more for my hair."),
        QT_TRANSLATE_NOOP("Rivals", "You may keep the other colours."),
        QT_TRANSLATE_NOOP("Rivals", "Stand back, it’s still burning."),
        QT_TRANSLATE_NOOP("Rivals", "So there is fire in you after all!"),
        QT_TRANSLATE_NOOP("Rivals", "Passion always wins, darling."),
        QT_TRANSLATE_NOOP("Rivals", "Don’t be sad. You were a lovely background."),
        QT_TRANSLATE_NOOP("Rivals", "I shall dance about this all night."),
        QT_TRANSLATE_NOOP("Rivals", "I am furious. It suits me."),
        QT_TRANSLATE_NOOP("Rivals", "Beaten! By someone who uses blue!"),
        QT_TRANSLATE_NOOP("Rivals", "Take your bow. Tomorrow I take it back."),
    ),
    Rival.AURELIO: (
        QT_TRANSLATE_NOOP("Rivals", "Let’s not spoil this by counting."),
        QT_TRANSLATE_NOOP("Rivals", "Keep the change!"),
        QT_TRANSLATE_NOOP("Rivals", "If it’s dear, it must be good."),
        QT_TRANSLATE_NOOP("Rivals", "I never buy from the front row."),
        QT_TRANSLATE_NOOP("Rivals", "Worth every token that I no longer have."),
        QT_TRANSLATE_NOOP("Rivals", "Exquisite! Name your price."),
        QT_TRANSLATE_NOOP("Rivals", "Drinks are on me! Could you lend me some?"),
        QT_TRANSLATE_NOOP("Rivals", "I won? How careless of me."),
        QT_TRANSLATE_NOOP("Rivals", "You see? Money well thrown away."),
        QT_TRANSLATE_NOOP("Rivals", "Ruined again. What a lovely evening!"),
        QT_TRANSLATE_NOOP("Rivals", "Bravo! Send me the bill."),
        QT_TRANSLATE_NOOP("Rivals", "It was worth every token to watch you."),
    ),
    Rival.MIRA: (
        QT_TRANSLATE_NOOP("Rivals", "Do show me which card you like."),
        QT_TRANSLATE_NOOP("Rivals", "Oh, did someone want that one?"),
        QT_TRANSLATE_NOOP("Rivals", "It was glittering at me."),
        QT_TRANSLATE_NOOP("Rivals", "Never look at a card for so long."),
        QT_TRANSLATE_NOOP("Rivals", "Made from the finest borrowed ideas."),
        QT_TRANSLATE_NOOP("Rivals", "How did I let that slip past me?"),
        QT_TRANSLATE_NOOP("Rivals", "I couldn’t have done it without you."),
        QT_TRANSLATE_NOOP("Rivals", "Your plan was excellent. I enjoyed it."),
        QT_TRANSLATE_NOOP("Rivals", "Finders keepers, I’m afraid."),
        QT_TRANSLATE_NOOP("Rivals", "Well played. I shall steal that."),
        QT_TRANSLATE_NOOP("Rivals", "You hid that one well. Teach me?"),
        QT_TRANSLATE_NOOP("Rivals", "I looked at the wrong card. That’s a first."),
    ),
    Rival.ISAMU: (
        QT_TRANSLATE_NOOP("Rivals", "The tea is hot. We have time."),
        QT_TRANSLATE_NOOP("Rivals", "Now no colour is lonely."),
        QT_TRANSLATE_NOOP("Rivals", "A garden needs every season."),
        QT_TRANSLATE_NOOP("Rivals", "A little of each is plenty."),
        QT_TRANSLATE_NOOP("Rivals", "Sixty years, and a few minutes."),
        QT_TRANSLATE_NOOP("Rivals", "I would not move a single stroke."),
        QT_TRANSLATE_NOOP("Rivals", "Come again. You were close to something."),
        QT_TRANSLATE_NOOP("Rivals", "The cards were kind. Have some more tea."),
        QT_TRANSLATE_NOOP("Rivals", "You hurried once. Only once."),
        QT_TRANSLATE_NOOP("Rivals", "Today I was the pupil. Thank you."),
        QT_TRANSLATE_NOOP("Rivals", "I shall think about this for a long time."),
        QT_TRANSLATE_NOOP("Rivals", "Good. Now we both have something to learn."),
    ),
}
_PLACES = dict(zip(Topic, (0, 1, 4, 5, 6, 9), strict=True))


def line(remark: Remark) -> str:
    return translate("Rivals", _LINES[remark.rival][_PLACES[remark.topic] + remark.wording])


def style(rival: Rival) -> str:
    return {
        Rival.PIPPA: translate("Rivals", "Cannot wait, and paints before her hand is full."),
        Rival.OTTO: translate("Rivals", "Hoards tokens, and hates to pay for a card."),
        Rival.CARMEN: translate("Rivals", "Chases the red ribbons, whatever they are for."),
        Rival.AURELIO: translate("Rivals", "Spends his tokens freely. You can pick them up."),
        Rival.MIRA: translate("Rivals", "Takes the card that you need."),
        Rival.ISAMU: translate("Rivals", "Seeks balance: a ribbon of every colour."),
    }[rival]


def score(duels: Duels) -> str:
    """Words the player's wins, losses and draws against a rival."""
    if not any(duels):
        return translate("Rivals", "You have not met yet")
    pattern = translate("Rivals", "You lead {won} to {lost}")
    if duels.won < duels.lost:
        pattern = translate("Rivals", "You trail {won} to {lost}")
    elif duels.won == duels.lost:
        pattern = translate("Rivals", "Level at {won} to {lost}")
    drawn = translate("Rivals", "%n draw(s)", "", duels.drawn) if duels.drawn else ""
    return ", ".join(filter(None, (pattern.format(won=duels.won, lost=duels.lost), drawn)))
