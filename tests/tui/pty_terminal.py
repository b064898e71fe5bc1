"""A program in a pseudo-terminal. Like a real terminal, this one answers requests for the cursor's position."""

import contextlib
import fcntl
import os
import pty
import select
import subprocess
import termios
import time
from pathlib import Path

RIGHT, REQUEST = "\x1b[C", b"\x1b[6n"


class Terminal:
    def __init__(self, command, size=(80, 24), bits_a_second=None, **environment):
        """With `bits_a_second`, output passes a link that is that slow, and that buffers without limit as SSH does."""
        self.master, self.slave = pty.openpty()
        termios.tcsetwinsize(self.slave, size[::-1])
        self.modes = termios.tcgetattr(self.slave)
        self.output, self.frames, self.last_byte = b"", 0, 0.0
        self._rate, self._buffered, self._searched = bits_a_second and bits_a_second / 8, b"", 0
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("COLORTERM", "NO_COLOR", "COLUMNS", "LINES")
        }
        self.started = self._clock = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=inherited | {"TERM": "xterm-256color"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        for end in (self.master, self.slave):
            with contextlib.suppress(OSError):
                os.close(end)
        self.master = self.slave = -1

    def send(self, keys):
        self._searched = len(self.output)
        os.write(self.master, keys.encode())

    def _pump(self, patience):
        if select.select(
            [self.master], [], [], min(patience, 0.002) if self._buffered else patience
        )[0]:
            self._clock = self._clock if self._buffered else time.perf_counter()
            self._buffered += os.read(self.master, 1 << 16)
        now = time.perf_counter()
        passed = int((now - self._clock) * self._rate) if self._rate else len(self._buffered)
        if self._buffered and passed:
            start = max(len(self.output) - len(REQUEST) + 1, 0)
            self.output, self._buffered = (
                self.output + self._buffered[:passed],
                self._buffered[passed:],
            )
            self._clock = self.last_byte = now
            for _ in range(self.output.count(REQUEST, start)):
                self.frames += 1
                os.write(self.master, b"\x1b[1;1R")

    def drain(self, seconds):
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self._pump(left)

    def wait_for(self, text, patience=60):
        """The time at which the text arrives, after the last keys that were sent."""
        end = time.perf_counter() + patience
        while self.output.find(text.encode(), self._searched) < 0:
            assert time.perf_counter() < end, self.output[-2000:]
            self._pump(0.05)
        return self.last_byte

    def status(self):
        end = time.perf_counter() + 30
        while self.process.poll() is None and time.perf_counter() < end:
            self.drain(0.05) if self.master >= 0 else time.sleep(0.05)
        return self.process.returncode

    def memory(self):
        return (
            int(Path(f"/proc/{self.process.pid}/status").read_text().split("VmHWM:")[1].split()[0])
            // 1000
        )

    def processor_time(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
