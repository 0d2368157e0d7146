"""The server's thinking process, which all tables share."""

import asyncio
import logging
import subprocess
from contextlib import suppress

from kunstwerk_qt import installation
from kunstwerk_qt.players.process import wire
from kunstwerk_qt.players.process.questions import Question

COMMAND = installation.engine_command()
LONGEST_THOUGHT = 120  # In seconds.


class SharedEngine:
    """Starts the process when it is first needed, and asks it one question at a time."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def ask(self, question: Question) -> object | None:
        """Returns the answer, or None if the process fails. The next question starts another."""
        async with self._turn:
            try:
                process = self._process = self._process or await _start()
                assert process.stdin and process.stdout
                process.stdin.write(wire.packed(question))
                async with asyncio.timeout(LONGEST_THOUGHT):
                    return wire.unpacked(await process.stdout.readuntil())
            except (OSError, EOFError) as error:
                logging.getLogger(__name__).warning("The thinking process has failed: %r", error)
                await self.end()
                return None
            except asyncio.CancelledError:  # Its answer would go to the next question.
                await self.end()
                raise

    async def end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _start() -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
