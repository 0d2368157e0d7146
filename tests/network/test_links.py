import pytest

from kunstwerk_qt.network.links import BadLink, KeyLink, Right

KEY = "Ab3-_defghijklmnopqrst"
LINK = f"http://192.168.1.20:8733/#table=0a1b&invite={KEY}"


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        f"  {LINK}\r\n",
        f"\ufeff<{LINK}>",
        f"Komm dazu: „{LINK}“. Bis gleich!",
        f"[{LINK}]({LINK})",
        f"\u200e{LINK}\u200b",
        LINK.replace("/#", "#"),
        LINK.replace("http", "Http"),
        LINK.replace("&", "&amp;"),
        LINK.removeprefix("http://"),
        f"http://192.168.1.20:8733/#invite={KEY}&table=0a1b",
    ],
)
def test_a_link_is_found_as_people_paste_it(pasted):
    assert str(KeyLink.read(pasted)) == LINK


@pytest.mark.parametrize(
    ("pasted", "link"),
    [
        (
            f"https://Games.example:443/art/#host={KEY}",
            KeyLink("https://games.example/art", Right.HOST, KEY),
        ),
        (
            f"http://[fd00::1]:80/#table=a&seat={KEY}",
            KeyLink("http://[fd00::1]", Right.SEAT, KEY, "a"),
        ),
    ],
)
def test_each_kind_of_link_is_read_and_written(pasted, link):
    assert KeyLink.read(pasted) == link == KeyLink.read(str(link))


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        ("", BadLink.NO_LINK),
        ("Hello", BadLink.NO_LINK),
        ("a" * 10**6, BadLink.NO_LINK),
        (f"file:///etc/#table=a&invite={KEY}", BadLink.NO_LINK),
        (f"games.example/#table=a&invite={KEY}", BadLink.NO_LINK),
        (LINK.replace("0a1b", "A_B"), BadLink.NO_LINK),
        (LINK.replace("8733", "99999"), BadLink.NO_LINK),
        (LINK[:-1], BadLink.CUT_OFF),
        (LINK.partition("&")[0], BadLink.CUT_OFF),
        (LINK.partition("#")[0], BadLink.CUT_OFF),
        (f"{LINK} {LINK.replace('0a1b', '2c')}", BadLink.SEVERAL),
    ],
    ids=lambda value: value[:60],
)
def test_what_is_no_whole_link_is_refused_with_its_cause(pasted, reason):
    with pytest.raises(BadLink) as refusal:
        KeyLink.read(pasted)
    assert refusal.value.message.template == reason
