import math
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from rules.core import DataError, Dice, InputFrame, parse_json, round_half_up, ticks
from rules.core.vectors import heading, length


def test_times_become_the_nearest_tick_and_halves_round_up():
    assert [ticks(ms=ms) for ms in (80, 175, 350, 1100, 1175)] == [5, 11, 21, 66, 71]
    assert [round_half_up(value) for value in (0.5, 2.5, 2.49)] == [1, 3, 2]


def test_dice_match_the_published_splitmix64_sequence():
    dice = Dice(1234567)
    assert [dice.bits(), dice.bits()] == [6457827717110365317, 3203168211198807973]


def test_a_copy_rolls_the_same_and_another_purpose_does_not():
    dice = Dice.seeded(7, "spawns")
    assert dice.copy().bits() == dice.bits() != Dice.seeded(7, "blood").bits()


def test_dice_are_even():
    dice = Dice.seeded(1)
    rolls = Counter(dice.between(1, 6) for _ in range(6000))
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in rolls.values())


def test_our_sine_and_cosine_agree_with_the_library():
    for angle in (step / 7 for step in range(-100, 100)):
        assert heading(angle) == pytest.approx((math.cos(angle), math.sin(angle)), abs=1e-11)


def test_a_diagonal_is_no_faster_and_half_a_stick_is_half_speed():
    assert length(*InputFrame(1000, 1000).move) == pytest.approx(1)
    assert InputFrame.of(move=(0.5, 0), aim=(0, -240)) == InputFrame(500, 0, 0, -1000)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_saved_by_any_editor_is_read(encoding):
    assert parse_json('{\r\n"a": ["[[é"]\r\n}\r\n'.encode(encoding), max_depth=2) == {"a": ["[[é"]}


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b" \n", "empty"),
        (b"\0" * 50, "not valid JSON at line 1"),
        (b'{"a": [1, ', "not valid JSON"),
        (b"\xc3\x28", "not UTF-8"),
        (b"[" * 100_000, "nested deeper than the limit of 32"),
        (b'"' + b'\\"' * 100_000, "not valid JSON"),
        (b"[NaN]", "not finite"),
        (b"[1e999]", "not finite"),
        (b"9" * 5000, "more than 40 digits"),
        (b" " * (4 * 1024 * 1024 + 1), "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_json_is_refused_with_its_cause(raw, cause):
    with pytest.raises(DataError, match=cause):
        parse_json(raw)


def test_deep_json_is_refused_on_a_thread_with_a_small_stack():
    program = """
import threading
from rules.core import DataError, parse_json
def parse():
    for raw in (b"[" * 500_000, b'{"a":' * 100_000, b'["]]]]",' * 100_000):
        try:
            parse_json(raw)
        except DataError as error:
            print(error)
threading.stack_size(256 * 1024)
thread = threading.Thread(target=parse)
thread.start()
thread.join()
"""
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True)
    assert output.count("nested deeper") == 3


def test_33_megabytes_of_empty_lists_are_refused_before_any_is_made():
    raw = b'{"frames": [' + b"[]," * 11_000_000 + b"[]]}"
    with pytest.raises(DataError, match=r"more than the limit of 1,000,000 of the mark \["):
        parse_json(raw, max_bytes=len(raw))


def test_the_rules_import_only_the_standard_library():
    program = """
import importlib, pkgutil, sys, rules
for module in pkgutil.walk_packages(rules.__path__, "rules."):
    importlib.import_module(module.name)
print(*sorted({name.partition(".")[0] for name in sys.modules} - sys.stdlib_module_names))
"""
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-S", "-c", program], cwd=root, text=True)
    assert output.split() == ["__main__", "rules"]
