"""The text of the night modes' stages can be read."""

from tests.game.stage_layout import check


async def test_classic(root):
    await check(root, "classic")


async def test_blood_moon(root):
    await check(root, "blood_moon")
