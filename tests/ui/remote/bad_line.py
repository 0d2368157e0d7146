"""Two network namespaces, joined by a line that delays and loses packets and can be cut."""

import fcntl
import os
import random
import select
import struct
import subprocess
import threading
import time
from collections import deque
from contextlib import ExitStack, contextmanager

ADDRESSES = "192.168.77.1", "192.168.77.2"
TUNSETIFF, IFF_TUN_WITHOUT_HEADER = 0x400454CA, 0x1001


class Line:
    """Carries IP packets between two TUN devices, since not every kernel has netem."""

    def __init__(self, names, ends, delay, loss, seed):
        self.within = [["ip", "netns", "exec", name] for name in names]
        self.cut, self.open, self.carried, self.lost = False, True, 0, 0
        self._ends, self._delay, self._loss, self._chance = ends, delay, loss, random.Random(seed)

    def carry(self):
        under_way = deque()
        while self.open:
            pause = max(0, under_way[0][0] - time.monotonic()) if under_way else 0.1
            for end in select.select(self._ends, [], [], pause)[0]:
                packet, other = os.read(end, 2**16), sum(self._ends) - end
                if self.cut:
                    continue
                if self._chance.random() < self._loss:
                    self.lost += 1
                else:
                    under_way.append((time.monotonic() + self._delay, other, packet))
            while under_way and under_way[0][0] <= time.monotonic():
                os.write(*under_way.popleft()[1:])
                self.carried += 1


@contextmanager
def bad_line(delay, loss, seed):
    """`delay` is in seconds, each way."""
    names, ends = [f"kw{os.getpid()}{side}" for side in "ab"], []
    with ExitStack() as stack:
        for name, address in zip(names, ADDRESSES, strict=True):
            ip("netns", "add", name)
            stack.callback(ip, "netns", "delete", name)
            ends.append(os.open("/dev/net/tun", os.O_RDWR))
            stack.callback(os.close, ends[-1])
            fcntl.ioctl(
                ends[-1], TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TUN_WITHOUT_HEADER)
            )
            ip("link", "set", name, "netns", name)
            ip("-n", name, "link", "set", name, "addrgenmode", "none")  # IPv6 would multicast.
            ip("-n", name, "address", "add", f"{address}/24", "dev", name)
            for device in (name, "lo"):
                ip("-n", name, "link", "set", device, "up")
        line = Line(names, ends, delay, loss, seed)
        (thread := threading.Thread(target=line.carry)).start()
        stack.callback(thread.join)
        stack.callback(setattr, line, "open", False)
        yield line


def ip(*arguments):
    subprocess.run(["ip", *arguments], check=True)
