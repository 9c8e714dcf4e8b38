"""The arm64 export, in an emulator of the processor."""

import pytest

from tests.export.support import assert_played, bot_flags, export, need, run

pytestmark = [pytest.mark.slow, pytest.mark.linux]


def test_it_plays_a_night_to_the_same_digest_as_x86_64(engine, tmp_path):
    need("qemu-aarch64")
    game = tmp_path / "a%20b"  # The engine would alter this in an argument.
    export("linux", game, "--arch", "arm64")
    for binary in ("count-dawn.arm64", "libpythonscript.so", "python/lib/libpython3.14.so.1.0"):
        assert (game / binary).read_bytes()[18] == 183  # AArch64.
    # Debian's template brings its C library. For the official one: apt install libc6-arm64-cross.
    emulator = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]
    command = [*emulator, "./count-dawn.arm64", "--fixed-fps", "60", *bot_flags(1)]
    assert_played(run(command, cwd=game, timeout=1800), game / "report.json", nights=1)
