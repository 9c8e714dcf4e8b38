"""The text of Daydream's stages can be read."""

from tests.game.stage_layout import check


async def test_daydream(root):
    await check(root, "daydream")
