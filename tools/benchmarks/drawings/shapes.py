"""Makes up solid creatures of all proportions, in place of children's drawings."""

import math
import random

from PIL import Image, ImageDraw

from kunstwerk_qt.content.own.picture import Home, Label, Role
from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.storage.own import pixels

# Most of what children draw stands on the ground.
HOMES = (Home.GROUND, Home.SKY, Home.GROUND, Home.AIR, Home.GROUND, Home.EDGE)


def artwork(number: int) -> pixels.Artwork:
    chance = random.Random(number)
    picture = Image.new("RGBA", (500, 500))
    draw, stretch = ImageDraw.Draw(picture), math.exp(chance.uniform(-0.5, 0.5))
    across, down = 90 * stretch, 90 / stretch
    body = chance.choice([draw.ellipse, draw.ellipse, draw.rectangle])
    body((250 - across, 250 - down, 250 + across, 250 + down), "white")
    for _ in range(chance.randrange(6)):
        angle, reach = chance.uniform(0, math.tau), chance.uniform(1.2, 1.6)
        end = 250 + reach * across * math.cos(angle), 250 + reach * down * math.sin(angle)
        draw.line([(250, 250), end], "white", chance.randint(6, 50))
    label = Label(str(number), Role.NOUN, (Subject.ANIMAL,), home=HOMES[number % len(HOMES)])
    return pixels.artwork(label, pixels.encoded(picture.crop(picture.getbbox())))
