"""The page's texts that do not depend on the table. Its scripts fill in what is in braces."""

from kunstwerk_qt.rules.cards import Element, Subject
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Variant
from kunstwerk_qt.wording import descriptions, tables, variants
from kunstwerk_qt.wording.advice import level_name
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.verdicts import element_name


def of_the_page() -> dict[str, str]:
    names = {own.value: element_name(own) for own in Element}
    names |= {own.value: variants.subject_name(own) for own in Subject}
    return names | _everywhere() | _arriving() | _hosting() | _playing() | _rules() | _ending()


def _everywhere() -> dict[str, str]:
    return {
        "close": translate("CloseUp", "Close"),
        "connecting": translate("Message", "Connecting to the table…"),
        "outOfTouch": translate("Message", "No contact with the table. Trying again…"),
        "noAnswer": translate("Page", "The server does not answer. Please try again."),
        "gone": translate("Tables", "No longer open"),
        "whyGone": tables.why_gone(),
        "noLink": translate("Page", "This way to the table"),
        "whyNoLink": translate(
            "Page", "Scan the host’s QR code, or open the whole link that you were sent."
        ),
    }


def _arriving() -> dict[str, str]:
    return {
        "invited": translate("Page", "You are invited"),
        "yourName": translate("Page", "Your name"),
        "sitDown": translate("Tables", "Take a seat"),
        "joinAs": translate("Page", "I am {name}"),
        "watch": translate("Tables", "Just watch"),
        "watching": tables.watching(),
        "playHere": translate("Page", "Play on this device"),
        "freeSeat": translate("Tables", "Free seat"),
        "notHereYet": translate("Tables", "Not here yet"),
        "you": translate("Page", "You"),
        "invitation": translate("Tables", "Invitation"),
        "scanToPlay": translate("Page", "Scan this code with your phone, or open the link."),
        "scanToWatch": translate(
            "Tables", "This code leads each guest back to their seat. Anybody else can watch."
        ),
        "showCode": translate("Tables", "Show the QR code"),
        "code": translate("Page", "QR code of the link"),
        "unreachable": translate("Tables", "Other devices cannot reach this table"),
        "whyUnreachable": translate(
            "Page", "To let your home network in, start “kunstwerk serve --host 0.0.0.0”."
        ),
        "nobodyComes": translate("Tables", "Is nobody arriving?"),
        "whatToCheck": translate(
            "Page",
            "Is everyone on the same network? A guest Wi-Fi, a VPN or the server’s firewall can"
            " keep devices apart.",
        ),
    }


def _hosting() -> dict[str, str]:
    return {
        "newGame": translate("NewGame", "New game"),
        "continue": translate("Title", "Continue"),
        "player": translate("NewGame", "Player {number}"),
        "guest": translate("NewGame", "Guest"),
        "computerOfLevel": translate("Page", "Computer: {level}"),
        **{own.value: level_name(own) for own in Level},
        "anotherPlayer": translate("NewGame", "Another player"),
        "remove": translate("NewGame", "Take {name} off the table"),
        "name": translate("Page", "Name"),
        "anyName": translate("Page", "Name (optional)"),
        "hints": translate("NewGame", "Hints"),
        "headStart": translate("NewGame", "Head start"),
        "nameForHeadStart": translate(
            "Page", "Enter the name of whoever gets a head start, so that they get the right seat."
        ),
        "noHeadStart": translate("Page", "No head start"),
        "headStartOf": translate("Solo", "Head start {points}"),
        "scoringCards": translate("NewGame", "Scoring cards"),
        "atRandom": translate("NewGame", "All at random"),
        "moreOptions": translate("NewGame", "More options"),
        "vincent": translate("NewGame", "Vincent joins in"),
        "alone": translate("Page", "On your own, you share the market with Vincent."),
        "aboutVincent": translate(
            "NewGame", "He takes cards from the market at random, and paints nothing."
        ),
        **{own.value: variants.name(own) for own in Variant},
        "aboutCommissions": variants.summary(Variant.COMMISSIONS),
        "aboutMirror": variants.summary(Variant.MIRROR),
        "invite": translate("NewGame", "Invite guests"),
        "wrongHost": translate(
            "Page", "The server does not know this link. Open the one that it has printed."
        ),
        "seats": translate("Tables", "Seats…"),
        "toComputer": translate("Tables", "Let a computer play"),
        "forGood": translate("Page", "The computer will keep this seat for the whole game."),
        "newLink": translate("Tables", "New link"),
        "freeTheSeat": translate("Tables", "Free the seat"),
        "standsIn": translate(
            "Page", "A computer will play on for {name}. A new link gives the seat back."
        ),
        "losesSeat": translate(
            "Tables", "{name} will lose this seat, and their link will stop working."
        ),
        "getsLink": translate("Tables", "{name} gets a new link, and the old one stops working."),
        "theNewLink": translate("Tables", "The new link"),
        "aboutNewLink": translate(
            "Tables",
            "Send it to {name} alone: whoever has it plays for that seat."
            " The old one no longer works.",
        ),
        "callOff": translate("Tables", "Call the game off"),
        "reallyCallOff": translate(
            "Tables", "Call the game off? Its invitation will stop working."
        ),
    }


def _playing() -> dict[str, str]:
    return {
        "yourTurn": translate("Tables", "Your turn"),
        "market": translate("Page", "Market"),
        "yourCards": translate("Page", "Your cards"),
        "easel": translate("Page", "Easel"),
        "emptyEasel": translate("Easel", "Lay three cards here"),
        "emptyHand": translate("Page", "The cards you take go here."),
        "onEasel": translate("Spoken", "It lies on the easel"),
        "onTrial": translate("Card", "on trial"),
        **{f"layer{n}": descriptions.layer_name(n) for n in range(3)},
        **{f"slot{n}": descriptions.short_layer_name(n) for n in range(3)},
        "swap0": translate("Spoken", "Swap the middle and the bottom layer"),
        "swap1": translate("Spoken", "Swap the top and the middle layer"),
        "turnOver": translate("Variants", "Turn this card over. It costs 1 token when you finish."),
        "cannotPay": translate("Prompt", "You have no token to pay for the turned card."),
        "turningCosts": translate("Prompt", "The turned card costs 1 token when you finish."),
        "chooseLayer": translate("Page", "Choose a layer for this card."),
        "putBack": translate("Hand", "Drop here to put it back"),
        "tryOut": translate("Market", "Try it out"),
        "takeOff": translate("Page", "Off the easel"),
        "finish": translate("Easel", "Finish painting"),
        "total": translate("Easel", "Total"),
        "sending": translate("Message", "Your move is on its way…"),
        "hint": translate("Hint", "Hint"),
        "arrange": translate("Easel", "Best arrangement"),
        "arrangeBriefly": translate("Page", "Arrange", "short for “Best arrangement”"),
        "tokens": translate("Page", "Your inspiration tokens: {count}"),
        "aboutTokens": translate(
            "Hand", "They pay for skipping cards in the market, and break a tie."
        ),
        "titleAndBackground": translate("Page", "Title and background"),
        "ownTitle": translate("Easel", "Give it a title of your own"),
        "background": translate("Easel", "Background: {name}"),
        "moreBackgrounds": translate("Easel", "Choose another background"),
        "whatItEarns": translate("Page", "What the easel earns"),
        "aboutBonus": descriptions.sentences(descriptions.bonus_rule()),
        "countsOnce": translate(
            "Scoring", "Each symbol counts once per card, in the best pairing."
        ),
        "commissionRule": descriptions.sentences(variants.rule()),
        "noCommission": translate("Variants", "No commission is left"),
        "atTheTable": translate("Page", "At the table"),
        "log": translate("Spoken", "Moves, newest first"),
        "sound": translate("Page", "Sound"),
        "done": translate("Exhibition", "Done"),
    }


def _rules() -> dict[str, str]:
    return {
        "rules": translate("Page", "The rules in a minute"),
        "ruleTurn": translate(
            "Rules", "On your turn you do one of two things: take a card, or finish a painting."
        ),
        "ruleTake": translate(
            "Page",
            "Take a card from the market. The leftmost is free. For any other, you leave a token"
            " on each card that you skip.",
        ),
        "rulePaint": translate(
            "Page",
            "Or stack three of your cards into a painting. Upper swatches hide those below, so"
            " the order matters. With five cards you have to paint.",
        ),
        "ruleScore": translate(
            "Page",
            "The symbols that stay visible earn ribbons, as the scoring cards say. Your easel"
            " always shows what you would get, and why.",
        ),
        "ruleEnd": translate(
            "Rules", "When everyone has finished three paintings, the most points win."
        ),
        "ruleHandling": translate(
            "Page",
            "Tap or drag cards to lay them on your easel, even while the others move. Nobody else"
            " sees it.",
        ),
        "letsPlay": translate("NewGame", "Start painting"),
    }


def _ending() -> dict[str, str]:
    return {
        "finalScoring": translate("Results", "Final scoring"),
        "exhibition": translate("Play", "The exhibition"),
        "award": translate("Results", "Audience award"),
        "othersVote": translate("Tables", "The others are voting for the audience award."),
        "awardDecided": translate("Tables", "The audience award is decided."),
        "voteNotOver": translate("Page", "The vote is not over yet. Go on to the rematch anyway?"),
        "voteFor": translate("Page", "Vote for “{title}”"),
        "giveAward": translate("Page", "Give the award to “{title}”"),
        "notYourOwn": translate("Vote", "Only somebody else can choose your own picture."),
        "drawLots": translate("Vote", "Draw lots"),
        "countWithout": translate("Vote", "Count without them"),
        "rematch": translate("Results", "Rematch"),
        "joinRematch": translate("Tables", "Join the rematch"),
        "rematchBegun": translate("Tables", "A rematch has begun."),
        "save": translate("Page", "Save the picture"),
        "tapToSave": translate("Page", "Choose a painting to enlarge, name or save it."),
        "oneMoment": translate("Export", "One moment…"),
        "withSwatches": translate("CloseUp", "Show the swatches"),
    }
