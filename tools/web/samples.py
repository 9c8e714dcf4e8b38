"""Reads Chromium's trace of a page, and its profile of the main thread."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

Json = dict[str, Any]


def frames_in(events: Sequence[Json]) -> list[Json]:
    """The calls of `chromium.UNPACED`'s function, in order."""
    return sorted(_calls(events, "frame"), key=lambda frame: frame["ts"])


def mixing_share(events: Sequence[Json], frames: Sequence[Json]) -> float:
    """The share of the clock that went on mixing sound, which is done between the frames."""
    start, end = frames[0]["ts"], frames[-1]["ts"]
    mixes = [call for call in _calls(events, "onmessage") if start <= call["ts"] < end]
    return float(sum(call["dur"] for call in mixes) / (end - start))


def _calls(events: Sequence[Json], ending: str) -> list[Json]:
    calls = (event for event in events if event["name"] == "FunctionCall" and "dur" in event)
    return [call for call in calls if call["args"]["data"]["functionName"].endswith(ending)]


def shares(profile: Json, frames: Sequence[Json]) -> dict[str, int]:
    """Where the time of these frames went, in per cent."""
    parts, start = _parts(profile["nodes"]), profile["startTime"]
    spans = [(frame["ts"] - start, frame["ts"] + frame["dur"] - start) for frame in frames]
    counts = Counter(
        parts[node]
        for node, time in zip(profile["samples"], accumulate(profile["timeDeltas"]), strict=True)
        if spans[0][0] <= time <= spans[-1][1] and any(low <= time <= high for low, high in spans)
    )
    return {part: round(100 * count / counts.total()) for part, count in counts.most_common()}


def _parts(nodes: Sequence[Json]) -> dict[int, str]:
    """Whose work each node of the call tree is. The C library's counts as its caller's."""
    by_id = {node["id"]: node for node in nodes}
    engine, python = _modules(by_id)
    parts = {}
    waiting = [(nodes[0], "browser", False)]
    while waiting:
        node, part, in_script = waiting.pop()
        url = node["callFrame"]["url"]
        if url == python:
            part, in_script = "python", True
        elif url == engine:
            part = "engine_for_scripts" if in_script else "engine_by_itself"
        elif not url.startswith("wasm:"):
            part = "browser"
        parts[node["id"]] = part
        waiting += [(by_id[child], part, in_script) for child in node.get("children", ())]
    return parts


def _modules(by_id: dict[int, Json]) -> tuple[str, str]:
    """The engine's and Python's, which carry no names.

    They are the only two that call each other, and the engine is the one that begins a frame.
    """
    calls = Counter(
        (caller, called)
        for node in by_id.values()
        for child in node.get("children", ())
        if (caller := node["callFrame"]["url"]) != (called := by_id[child]["callFrame"]["url"])
        if caller.startswith("wasm:") and called.startswith("wasm:")
    )
    pair = max(calls, key=lambda each: min(calls[each], calls[each[::-1]]))
    waiting = [node for node in by_id.values() if node["callFrame"]["functionName"] == "frame"]
    while (url := waiting[0]["callFrame"]["url"]) not in pair:
        waiting += [by_id[child] for child in waiting.pop(0).get("children", ())]
    return pair if url == pair[0] else pair[::-1]
