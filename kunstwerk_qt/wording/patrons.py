"""Who is behind each commission."""

from typing import NamedTuple

from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.wording.language import translate


class Patron(NamedTuple):
    """The character who offers a commission, with a portrait and a line to say."""

    portrait: str  # The name of a motif.
    name: str  # It is also the commission's title.
    line: str


def patron_of(commission: Commission) -> Patron:
    """Returns the patron who wants these subjects, or a stand-in if a file wants what none does."""
    wants = "-".join(subject for subject in Subject if subject in commission.wants)
    line = translate("Patron", "I know what I like, and I pay on delivery.")
    return _patrons().get(wants) or Patron("hat", commission.id, line)


def _patrons() -> dict[str, Patron]:
    return {
        "animal-wings-plant-building": Patron(
            "hedgehog",
            translate("Patron", "Aunt Prickle"),
            translate("Patron", "Something rustic, dear. And nothing that needs dusting."),
        ),
        "animal-wings-plant-water": Patron(
            "frog",
            translate("Patron", "The Frog King"),
            translate("Patron", "Paint me a pond. The flies should look delicious."),
        ),
        "animal-wings-plant-sky": Patron(
            "fox",
            translate("Patron", "Baron Fox"),
            translate("Patron", "Poultry under an open sky. Purely for art’s sake."),
        ),
        "animal-wings-building-water": Patron(
            "octopus",
            translate("Patron", "Admiral Octopus"),
            translate("Patron", "A harbour, please. I have eight hooks and no picture."),
        ),
        "animal-wings-building-sky": Patron(
            "owl",
            translate("Patron", "Professor Owl"),
            translate("Patron", "My tower by night. Put a mouse in it, just for scale."),
        ),
        "animal-wings-water-sky": Patron(
            "whale",
            translate("Patron", "Captain Whale"),
            translate("Patron", "I hear there is an upstairs. Show me who lives there."),
        ),
        "animal-plant-building-water": Patron(
            "snail",
            translate("Patron", "Madame Snail"),
            translate("Patron", "House, garden, light rain. There is really no hurry."),
        ),
        "animal-plant-building-sky": Patron(
            "giraffe",
            translate("Patron", "Countess Giraffe"),
            translate("Patron", "My town as I know it: mostly roofs and treetops."),
        ),
        "animal-plant-water-sky": Patron(
            "bear",
            translate("Patron", "The Great Bear"),
            translate("Patron", "Wilderness, and lots of it. I want to sleep in front of it."),
        ),
        "animal-building-water-sky": Patron(
            "storm",
            translate("Patron", "Miss Drizzle"),
            translate("Patron", "Dreadful weather, seen from indoors. With a cat."),
        ),
        "wings-plant-building-water": Patron(
            "bee",
            translate("Patron", "Postmaster Bee"),
            translate("Patron", "Flowers by a fountain. And a legible house number!"),
        ),
        "wings-plant-building-sky": Patron(
            "sun",
            translate("Patron", "Granny Sun"),
            translate("Patron", "A garden from the side. I only ever see it from above."),
        ),
        "wings-plant-water-sky": Patron(
            "snowman",
            translate("Patron", "Mr Snowman"),
            translate("Patron", "Paint me a summer. Somehow I keep missing it."),
        ),
        "wings-building-water-sky": Patron(
            "astronaut",
            translate("Patron", "The Astronaut"),
            translate("Patron", "Gulls, a lighthouse, rain. I am a little homesick."),
        ),
        "plant-building-water-sky": Patron(
            "robot",
            translate("Patron", "Robot R-05E"),
            translate("Patron", "A quiet view, please. I have been fidgeting for 90 years."),
        ),
    }
