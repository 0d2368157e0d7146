"""Maps each frame that the career earns to the function that draws it."""

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.ui.art.frames import baroque, delft, driftwood, ivy, mosaic, starlight

DRAWINGS = {
    Frame.DRIFTWOOD: driftwood.draw,
    Frame.DELFT: delft.draw,
    Frame.MOSAIC: mosaic.draw,
    Frame.IVY: ivy.draw,
    Frame.STARLIGHT: starlight.draw,
    Frame.BAROQUE: baroque.draw,
}
