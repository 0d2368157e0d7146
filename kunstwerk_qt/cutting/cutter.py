"""Follows a recipe: crops, takes the paper away, erases and turns."""

from functools import lru_cache

from PIL import Image, ImageDraw

from kunstwerk_qt.cutting import backdrop, figure, paper
from kunstwerk_qt.cutting.orders import Box, Recipe, Stroke

PHOTO_SIDE, PICTURE_SIDE = 2000, 1000  # In pixels: what is read of a photo, and what is kept.
FAINTEST = 24  # A lesser opacity does not widen a picture.


class Cutter:
    """Cuts pictures out of one photo. It keeps the slow steps that the next recipe may share."""

    def __init__(self, photo: Image.Image) -> None:
        self.photo = photo
        self._paper = lru_cache(1)(self._find_paper)
        self._figure = lru_cache(1)(self._find_figure)
        self._paperless = lru_cache(1)(self._without_paper)

    @property
    def transparent(self) -> bool:
        return self.photo.mode == "RGBA"

    def cut(self, recipe: Recipe) -> tuple[Image.Image, Box] | None:
        """Returns the picture and where it lay in the photo, or None if nothing is left."""
        if recipe.background:
            view = self._cropped(recipe.crop).rotate(-90 * recipe.turns, expand=True)
            return backdrop.made_from(view, recipe.slider), recipe.crop
        picture = self._paperless(recipe.crop, recipe.slider, recipe.white_inside)
        picture = self._erased(picture, recipe.crop, recipe.strokes)
        if not (found := picture.getchannel("A").point(lambda a: a >= FAINTEST).getbbox()):
            return None
        left, top, right, bottom = recipe.crop
        x, y = (right - left) / picture.width, (bottom - top) / picture.height
        box = left + found[0] * x, top + found[1] * y, left + found[2] * x, top + found[3] * y
        picture = picture.crop(found).rotate(-90 * recipe.turns, expand=True)
        picture.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
        return picture, box

    def in_full(self, photo: Image.Image) -> Image.Image:
        """Returns the first offer, neither cropped nor scaled, from the photo at its full size."""
        if self.transparent:
            return photo
        usual = Recipe()
        return figure.painted(photo, self._figure(usual.crop, usual.slider), usual.white_inside)

    def _cropped(self, crop: Box) -> Image.Image:
        width, height = self.photo.size
        left, top = int(crop[0] * width), int(crop[1] * height)
        right, bottom = round(crop[2] * width), round(crop[3] * height)
        return self.photo.crop((left, top, max(left + 1, right), max(top + 1, bottom)))

    def _find_paper(self, crop: Box) -> paper.Paper:
        return paper.find(self._cropped(crop))

    def _find_figure(self, crop: Box, eagerness: float) -> figure.DrawnFigure:
        return figure.find(self._cropped(crop), self._paper(crop), eagerness)

    def _without_paper(self, crop: Box, eagerness: float, white_inside: bool) -> Image.Image:
        photo = self._cropped(crop)
        if self.transparent:
            return photo
        found = self._figure(crop, eagerness)
        if found.share:  # Painting it larger than it is kept would only take time.
            side = round(PICTURE_SIDE / found.share)
            photo.thumbnail((side, side), Image.Resampling.HAMMING)
        return figure.painted(photo, found, white_inside)

    def _erased(self, picture: Image.Image, crop: Box, strokes: tuple[Stroke, ...]) -> Image.Image:
        if not strokes:
            return picture
        width, height = picture.width / (crop[2] - crop[0]), picture.height / (crop[3] - crop[1])
        kept = Image.new("L", picture.size, 255)
        draw = ImageDraw.Draw(kept)
        for share, places in strokes:
            radius = share * max(width, height)
            points = [((x - crop[0]) * width, (y - crop[1]) * height) for x, y in places]
            draw.line(points, fill=0, width=round(2 * radius))
            for point in points:
                draw.circle(point, radius, fill=0)
        erased = Image.new("RGBA", picture.size)  # What is erased must not stay on unseen.
        erased.paste(picture, mask=kept)
        return erased
