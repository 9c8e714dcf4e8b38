"""Play a recording in Chromium with drawing off, and print what each frame cost as JSON.

    python -m tools.web.timing SITE/RECORDING THROTTLE [FRAME]

With FRAME, it also profiles the 60 frames that begin there, which slows them a little.
"""

import json
import sys
import threading
from pathlib import Path

from tools.web import chromium, samples, server

SECOND = 60  # Frames.
SAMPLE_MICROSECONDS = 100
# Until a page may play sound, the engine neither mixes nor forgets the sounds that it has started.
WITH_SOUND = "--autoplay-policy=no-user-gesture-required"


def measure(recording: Path, throttle: int, profiled: int | None = None) -> dict[str, object]:
    with server.Server(recording.parent) as host, chromium.launched(WITH_SOUND) as browser:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        context = browser.new_context(service_workers="block")
        tab = chromium.Tab(context.new_page())
        tab.page.add_init_script(chromium.UNPACED)
        session = context.new_cdp_session(tab.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
        tab.page.goto(f"{host.address}?replay={recording.name}&headless&report")
        if profiled is not None:
            session.send("Profiler.enable")
            session.send("Profiler.setSamplingInterval", {"interval": SAMPLE_MICROSECONDS})
            session.send("Profiler.start")
        report = tab.report()
        profile = {} if profiled is None else session.send("Profiler.stop")["profile"]
        events = json.loads(browser.stop_tracing())["traceEvents"]
        host.shutdown()
    frames = samples.frames_in(events)
    measured: dict[str, object] = {
        "digest": report["digest"],
        "processor_ms": [(frame.get("tdur") or frame["dur"]) / 1000 for frame in frames],
        "clock_ms": [frame["dur"] / 1000 for frame in frames],
        "mixing_share": samples.mixing_share(events, frames[SECOND:]),
    }
    if profiled is not None:
        measured["percent"] = samples.shares(profile, frames[profiled : profiled + SECOND])
    return measured


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]), *map(int, sys.argv[2:]))))
