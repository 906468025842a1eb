"""A JSON-lines file that keeps each piece of work as it is done, so that a command can resume."""

import json
import os
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from scorer.chat.errors import SetupError
from scorer.core import json_lines
from scorer.core.json_lines import MAX_BYTES, Line

_LONGEST_SHOWN = 120
_ELSEWHERE = "It is untouched: give another file as --out."


class Journal:
    """Starts a file with `header`, or resumes one whose header agrees. Threads may share it.

    The header's `format` names the kind of file. Raises SetupError, and changes no other file.
    """

    def __init__(self, path: Path, header: Line) -> None:
        self.path, self.header = path, header
        self.entries: list[Line] = []  # every line after the header
        self._lock = threading.Lock()
        with self._file_errors():
            self._is_new = not os.path.lexists(path)
            if path.exists() and not path.is_file():
                raise SetupError(f"{path} is not a plain file. Give a file's name as --out.")
            self._file = path.open("a+b", buffering=0)
        try:
            with self._file_errors():
                self._refuse_own_output()
                self._claim()
                self._load()
        except BaseException:
            self._file.close()
            raise

    def append(self, entry: Line) -> None:
        """The entry is on the disk when this returns."""
        with self._lock, self._file_errors():
            self._write(entry)
            self.entries.append(entry)

    def check_served(self, model: str | None, before: Iterable[object]) -> None:
        """Raises SetupError if the server now answers as another model than it did `before`."""
        earlier = next(filter(None, before), model)
        if model and model != earlier:
            raise SetupError(
                f"{self.path} holds the replies of {earlier}, but the server now answers as {model}. "
                "That reply was not saved. Name the earlier model exactly, or start another file."
            )

    def discard(self) -> None:
        """Removes the file, if this journal made it."""
        self._file.close()
        if self._is_new:
            self.path.unlink(missing_ok=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._file.close()

    def _refuse_own_output(self) -> None:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            with suppress(OSError):  # a stream that is no file
                if os.path.sameopenfile(stream.fileno(), self._file.fileno()):
                    raise SetupError(
                        f"The command's output goes to {self.path} too, and would overwrite what is saved "
                        "there. Send the output to another file."
                    )

    def _claim(self) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise SetupError(f"Another command is writing to {self.path}. Let it finish.") from None

    def _load(self) -> None:
        self._file.seek(0)
        data = self._file.read(MAX_BYTES + 1)
        # The next write cuts the file at `_end`, and starts with `_gap`.
        self._end, self._gap = len(data), b""
        if not data:
            self._write(self.header)
            return
        self._check(json_lines.object_in(data.partition(b"\n")[0]) or {})
        try:
            self.entries = json_lines.parse(data.decode("utf-8", "surrogateescape"))[1:]
        except ValueError as error:
            raise SetupError(f"{self.path}: {error}") from None
        last = data.rpartition(b"\n")[2]
        if json_lines.object_in(last) is None:
            self._end -= len(last)
        else:
            self._gap = b"\n"

    def _check(self, found: Line) -> None:
        if found.get("format") != self.header["format"]:
            raise SetupError(f"{self.path} is not a {self.header['format']} file. {_ELSEWHERE}")
        if found.get("query", self.header.get("query")) != self.header.get("query"):
            raise SetupError(f"{self.path} was made with another query in the base URL. {_ELSEWHERE}")
        if found.get("system") != self.header.get("system"):
            which = "no" if not found.get("system") else "another" if self.header.get("system") else "a"
            raise SetupError(f"{self.path} was made with {which} system prompt. {_ELSEWHERE}")
        for key in self.header:
            if key != "query" and found.get(key) != self.header[key]:
                was, now = json.dumps(found.get(key)), json.dumps(self.header[key])
                if isinstance(self.header[key], list) and len(was + now) > _LONGEST_SHOWN:
                    raise SetupError(f"{self.path} was made with other {key}. {_ELSEWHERE}")
                raise SetupError(f"{self.path} was made with {key} {was}, not {now}. {_ELSEWHERE}")

    def _write(self, entry: Line) -> None:
        data = self._gap + json_lines.to_line(entry).encode()
        if self._end + len(data) > MAX_BYTES or len(self.entries) + 1 >= json_lines.MAX_LINES:
            raise SetupError(f"{self.path} has reached the size limit. Go on in another file.")
        self._file.truncate(self._end)
        written = 0
        while written < len(data):
            written += self._file.write(data[written:])
        os.fsync(self._file.fileno())
        self._end, self._gap = self._end + written, b""

    @contextmanager
    def _file_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SetupError(f"Cannot write to {self.path}: {error.strerror}.") from error
