"""The checks that every request passes: its Host, Origin, size and rate."""

from collections import OrderedDict
from collections.abc import Hashable
from time import monotonic
from urllib.parse import urlsplit

from aiohttp import web

from kunstwerk_qt.network import limits
from kunstwerk_qt.network.links import host_of
from kunstwerk_qt.network.refusals import Refusal

MOST_SENDERS = 20_000


class Guard:
    """Refuses requests that a web page of another site has caused, and those that are too large.

    Such a page names its own Origin or, after DNS rebinding, its own Host.
    """

    def __init__(
        self, listening_on: str, public_url: str | None, most_bytes: int = limits.REQUEST_BYTES
    ) -> None:
        self._most_bytes = most_bytes
        self._names = {"localhost", listening_on.lower()}
        self._origins: set[str] = set()
        if public_url:
            self._names.add(host_of(public_url))
            self._origins.add(urlsplit(public_url)._replace(path="").geturl())

    def check(self, request: web.Request) -> None:
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        if not self._is_own(host, request):
            raise Refusal(Refusal.FOREIGN)
        if origin is not None and origin.lower() not in (f"http://{host}", *self._origins):
            raise Refusal(Refusal.FOREIGN)
        if (request.content_length or 0) > self._most_bytes:
            raise Refusal(Refusal.TOO_LARGE)

    def _is_own(self, host: str, request: web.Request) -> bool:
        """Whether a Host names this server, or the address at which the request has arrived."""
        name = host if host.endswith("]") else host.rpartition(":")[0] or host
        port = host[len(name) + 1 :]
        arrived_at = (request.get_extra_info("sockname") or [None])[0]
        known = name.removeprefix("[").removesuffix("]") in (*self._names, arrived_at)
        return known and (not port or port.isdecimal())


class RateLimit:
    """Lets each sender make a burst of requests, and then so many a second."""

    def __init__(self) -> None:
        # By when each sender's requests so far will have been paid for. The quietest is first.
        self._paid_at: OrderedDict[Hashable, float] = OrderedDict()

    def charge(self, sender: Hashable) -> None:
        now = monotonic()
        paid_at = max(now, self._paid_at.get(sender, now))
        if (paid_at - now) * limits.REQUESTS_PER_SECOND >= limits.BURST:
            raise Refusal(Refusal.TOO_FAST)
        self._paid_at[sender] = paid_at + 1 / limits.REQUESTS_PER_SECOND
        self._paid_at.move_to_end(sender)
        if len(self._paid_at) > MOST_SENDERS:
            self._paid_at.popitem(last=False)
