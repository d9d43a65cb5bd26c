"""The arena's players: a level, or any command that speaks the engine protocol."""

import json
import queue
import shlex
import shutil
import subprocess
import threading
from contextlib import suppress
from typing import Final

from sixtysix.bots.bot import Bot
from sixtysix.bots.levels import LEVELS
from sixtysix.cli.engine import LONGEST_LINE
from sixtysix.cli.reading import read_json
from sixtysix.engine.errors import SixtySixError, quoted
from sixtysix.engine.view import View

PATIENCE_SECONDS: Final = 60


class PlayerError(SixtySixError):
    """A player that cannot be started, or that breaks the protocol."""


class Level:
    def __init__(self, name: str) -> None:
        self.name = name

    def move(self, view: View, seed: int) -> str:
        return Bot(self.name, seed).move(view)


class Command:
    """Started at its first move. It is sent its seat's record, never the whole deck."""

    def __init__(self, name: str) -> None:
        self.name = name
        try:
            self._words = shlex.split(name)
        except ValueError as error:
            raise PlayerError(f"cannot read the command {quoted(name)}: {error}") from None
        if not self._words or not shutil.which(self._words[0]):
            raise PlayerError(
                f"{quoted(name)} is neither a level ({', '.join(LEVELS)}) nor a command"
            )
        self._process: subprocess.Popen[bytes] | None = None
        self._lines: queue.Queue[bytes] = queue.Queue(maxsize=1)

    def move(self, view: View, seed: int) -> str:
        process = self._process = self._process or self._start()
        assert process.stdin
        with suppress(BrokenPipeError):
            request = {"ask": "move", **view.record(), "seed": seed}
            process.stdin.write(json.dumps(request).encode() + b"\n")
        try:
            line = self._lines.get(timeout=PATIENCE_SECONDS)
        except queue.Empty:
            process.kill()
            raise PlayerError(f"it gave no answer in {PATIENCE_SECONDS} seconds") from None
        if not line:
            raise PlayerError("it stopped without an answer")
        reply = read_json(line)
        if isinstance(reply, dict) and isinstance(move := reply.get("move"), str):
            return move
        raise PlayerError(f"it answered {line.decode(errors='replace').strip()[:200]!r}")

    def _start(self) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        process = subprocess.Popen(self._words, bufsize=0, stdin=pipe, stdout=pipe)

        def listen() -> None:
            assert process.stdout
            while line := process.stdout.readline(LONGEST_LINE):
                if line.strip():
                    self._lines.put(line)
            self._lines.put(b"")

        threading.Thread(target=listen, daemon=True).start()
        return process


def player_named(name: str) -> Level | Command:
    return Level(name) if name.strip().lower() in LEVELS else Command(name)
