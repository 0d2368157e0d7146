"""The baseline: an aiohttp handler that writes a table's bytes to a file, and syncs them."""

import os
import socket
import sys
from pathlib import Path

from aiohttp import web


def main() -> None:
    async def learn(request: web.Request) -> web.Response:
        content[:] = await request.read()
        return web.json_response({})

    async def store(request: web.Request) -> web.Response:
        await request.json()
        os.write(file, content)
        os.fsync(file)
        return web.json_response({})

    content = bytearray()
    file = os.open(Path(sys.argv[1], "stored"), os.O_WRONLY | os.O_CREAT)
    (app := web.Application()).add_routes([web.put("/", learn), web.post("/", store)])
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    web.run_app(app, sock=listener, access_log=None, print=None)


if __name__ == "__main__":
    main()
