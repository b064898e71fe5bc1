"""A program in a pseudo-terminal that, like a real one, says where its cursor is when asked."""

import contextlib
import fcntl
import os
import pty
import select
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

LEXTUI = [sys.executable, "-m", "lextui"]
EXPLORER = [*LEXTUI, "--device", "cpu"]
RIGHT = "\x1b[C"
REQUEST = b"\x1b[6n"
NOT_INHERITED = ("COLORTERM", "NO_COLOR", "COLUMNS", "LINES", "LC_ALL", "LC_CTYPE")
USUAL = {"TERM": "xterm-256color", "LANG": "C.UTF-8"}


def patched(code, *arguments):
    """The command for lextui, after some code has run in its process."""
    return [sys.executable, "-c", f"{code}\nfrom lextui.cli import main\nmain()", *arguments]


class Terminal:
    def __init__(
        self,
        command,
        size=(80, 24),
        bits_a_second=None,
        encoding="utf-8",
        answers=True,
        controlling=True,
        **environment,
    ):
        """Start the command.

        With `bits_a_second`, output passes a link that is that slow, and that buffers without
        limit as SSH does. A terminal that is not `controlling` sends no signal, as under setsid.
        """
        self.master, self.slave = pty.openpty()
        termios.tcsetwinsize(self.slave, size[::-1])
        self.modes = termios.tcgetattr(self.slave)
        self.output = b""
        self.frames = 0
        self.last_byte = 0.0
        self._encoding = encoding
        self._answers = answers
        self._rate = bits_a_second and bits_a_second / 8
        self._buffered = b""
        self._searched = 0
        self._answered = 0
        inherited = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}

        def prepare():
            # A test run in the background of a script would pass on that these are ignored.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
            if controlling:
                fcntl.ioctl(0, termios.TIOCSCTTY, 0)

        self.started = self._clock = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=inherited | USUAL | environment,
            start_new_session=True,
            preexec_fn=prepare,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait(timeout=30)
        self.hang_up()

    def hang_up(self):
        for end in (self.master, self.slave):
            with contextlib.suppress(OSError):
                os.close(end)
        self.master = self.slave = -1

    def send(self, keys):
        self._searched = len(self.output)
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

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
            self.output += self._buffered[:passed]
            self._buffered = self._buffered[passed:]
            self._clock = self.last_byte = now
            while self._answers and (place := self.output.find(REQUEST, start)) >= 0:
                self._answer(self.output[self._answered : place])
                start = self._answered = place + len(REQUEST)

    def _answer(self, since_last):
        """Plain text moves the cursor on from the first column. Nothing else is followed."""
        moved = 0 if b"\x1b" in since_last else len(since_last.decode(self._encoding))
        self.frames += 1
        os.write(self.master, f"\x1b[1;{1 + moved}R".encode())

    def stall(self, patience=30):
        """Stop reading, and fill the line, so that whatever the program writes next must wait."""
        end = time.perf_counter() + patience
        filler = os.open(os.ttyname(self.slave), os.O_WRONLY | os.O_NOCTTY | os.O_NONBLOCK)
        try:
            while select.select([], [filler], [], 0.1)[1]:
                assert time.perf_counter() < end
                with contextlib.suppress(BlockingIOError):
                    os.write(filler, bytes(1024))
        finally:
            os.close(filler)

    @property
    def restored(self):
        """Whether the modes are as they were, and each that the output turned on is off again."""
        self.drain(0.05)
        switches = [(f"[?{mode}h", f"[?{mode}l") for mode in (1049, 1000, 1003, 1006, 1004, 2004)]
        switches += [("[?25l", "[?25h"), ("[?7l", "[?7h"), ("[>25u", "[<u")]
        return termios.tcgetattr(self.slave) == self.modes and all(
            self.output.rfind(on.encode()) <= self.output.rfind(off.encode())
            for on, off in switches
        )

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

    def status(self, patience=30, reading=True):
        """The exit status, or None if the program has not ended in time."""
        end = time.perf_counter() + patience
        while self.process.poll() is None and time.perf_counter() < end:
            if reading and self.master >= 0:
                self.drain(0.02)
            else:
                time.sleep(0.02)
        return self.process.returncode

    def memory(self):
        return (
            int(Path(f"/proc/{self.process.pid}/status").read_text().split("VmHWM:")[1].split()[0])
            // 1000
        )

    def processor_time(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
