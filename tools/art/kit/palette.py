"""The colours that hold the deck together. Shade towards PLUM, and never use black."""

INK = "#2b2547"
INDIGO = "#3b4283"
BLUE = "#5686bd"
SKY = "#a9cde0"
TEAL = "#26767f"
MINT = "#9fd6c0"
SAGE = "#6fa374"
GOLD = "#f5b942"
CREAM = "#fff5dc"
WHITE = "#ffffff"
CORAL = "#e8633f"
ROSE = "#eea0a4"
PLUM = "#7b4a86"
WINE = "#a83450"


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from the first to the second."""
    channels = (
        round(int(first[i : i + 2], 16) * (1 - share) + int(second[i : i + 2], 16) * share)
        for i in (1, 3, 5)
    )
    return "#" + "".join(f"{channel:02x}" for channel in channels)
