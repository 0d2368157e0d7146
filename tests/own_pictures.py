"""Own pictures, sets and games for the tests."""

from functools import cache

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.content.own.picture import Gender, Home, Label, Role
from kunstwerk_qt.cutting import backdrop
from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.own_cards import dealt_into
from kunstwerk_qt.storage.own import pixels
from kunstwerk_qt.storage.own.sets import CardSet, SetFolder
from tests.cutting import made_up
from tests.support import CASES, new_game

RELEASED_SET = CASES / "card-sets" / "set-v1.kunstwerk-cards"
MAGENTA = (255, 0, 255)  # No standard picture has it.


@cache
def artwork(word="Drache", role=Role.NOUN, home=Home.GROUND, gender="m", colour=MAGENTA):
    picture = made_up.transparent(colour)
    if role is Role.BACKGROUND:
        webp, subjects = pixels.encoded(backdrop.made_from(picture, 0.5)), (Subject.WATER,)
    else:
        small = picture.crop(picture.getbbox()).reduce(3)
        webp, subjects = pixels.encoded(small), (Subject.WINGS, Subject.PLANT)
    return pixels.artwork(Label(word, role, subjects, "de", Gender(gender), home), webp)


def family():
    return [
        artwork(),
        artwork("Müde", Role.ADJECTIVE, Home.SKY),
        artwork("<b>Oma</b> %s {0}", home=Home.EDGE, gender="f"),
        artwork("Garten", Role.BACKGROUND, colour=made_up.ORANGE),
    ]


def stored(artworks=None, folder=None, name="Familie"):
    """Stores a set, by default where the window looks."""
    artworks = family() if artworks is None else artworks
    own = CardSet(name, tuple(each.picture for each in artworks))
    SetFolder(folder or shelf.folder()).save(own, artworks)
    return own


def game_with(own, players=2, seed=1, **plan):
    return Game(dealt_into(new_game(players, seed, **plan).setup, own.to_deal()))
