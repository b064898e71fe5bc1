"""Drives the explorer through Textual's Pilot."""

import asyncio
import contextlib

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
                loading = running and self.app.session.network is None
                quiet = 0 if loading or self.app.jobs.busy() else quiet + 1

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def enter(self, text):
        await self.pilot.press(*text)
        await self.settle()
        await self.press("enter")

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
async def explorer(size=(80, 24), **launch):
    async with Explorer(Launch(device="cpu", **launch)).run_test(size=size) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver
