"""Drives the explorer through Textual's Pilot."""

import asyncio
import contextlib

from textual import events

from lextui.importing.options import ReadingOptions
from lextui.tui.app import Explorer
from lextui.tui.launch import Launch


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def settle(self):
        """Until no job is running and none has begun meanwhile."""
        async with asyncio.timeout(60):
            quiet = 0
            while quiet < 2:
                await self.pilot.pause(0.01)
                running = self.app.is_running and not self.app.leaving
                app = self.app
                is_busy = app.jobs.busy() or app.prompter.is_busy or app.typeahead.is_waiting
                quiet = 0 if running and is_busy else quiet + 1

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def enter(self, text):
        await self.burst(text)
        await self.press("enter")

    async def burst(self, text):
        """All at once, as over a slow link. A line's end is the enter key."""
        names = {"\n": "enter", "\t": "tab", "\x1b": "escape", " ": "space", "↓": "down"}
        for key in text:
            self.app.post_message(events.Key(names.get(key, key), None if key == "↓" else key))
        await self.settle()

    @property
    def state(self):
        return self.app.store.state

    @property
    def text(self):
        """What the terminal shows."""
        return (
            "\n".join(strip.text.rstrip() for strip in self.app.screen._compositor.render_strips())
            + "\n"
        )

    @property
    def notices(self):
        return " ".join(self.app.notices)


@contextlib.asynccontextmanager
async def explorer(size=(80, 24), language=None, **launch):
    launch.setdefault("reading", ReadingOptions(language))
    async with Explorer(Launch(device="cpu", **launch)).run_test(size=size) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver
