"""Damages JSON values and bytes at random."""

ODD = [
    *(None, True, False, 0, -1, 1, 2, 4, 5, 61, 2**53, 10**30, 0.5, 1e308, float("nan")),
    *("", " ", "a" * 50, "a" * 5000, "\0", "\ud800", "{0}%s", "<b>", "Ü\n", "lots", "puzzle"),
    *([], [[]], [None], [0] * 200, {}, {"": {}}, {"take": 0}),
]
SCRAPS = [
    b"\0",
    b"\xff",
    b"\r\n",
    b" ",
    b":",
    b"%",
    b"%00",
    b"[" * 3000,
    b'"',
    b"{",
    b"/../",
    b"9" * 40,
]


def garbled_value(value, chance):
    """Returns a JSON value with one part replaced, dropped or repeated."""
    if not (isinstance(value, dict | list) and value) or chance.random() < 0.05:
        return chance.choice(ODD)
    copy, roll = value.copy(), chance.random()
    place = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if roll < 0.15:
        del copy[place]
    elif roll < 0.25 and isinstance(copy, list):
        copy.append(copy[place])
    else:
        copy[place] = garbled_value(copy[place], chance)
    return copy


def garbled_bytes(content, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(content) + 1)
        scrap = chance.choice([*SCRAPS, b"", chance.randbytes(2)])
        content = content[:start] + scrap + content[start + chance.choice([0, 1, 8]) :]
    return content
