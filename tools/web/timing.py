"""Play a recording in Chromium with drawing off, and print what each frame cost as JSON.

python -m tools.web.timing SITE/RECORDING THROTTLE
"""

import json
import sys
import threading
from pathlib import Path

from tools.web import chromium, server


def measure(recording: Path, throttle: int) -> dict[str, object]:
    with server.Server(recording.parent) as host, chromium.launched() as browser:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        context = browser.new_context(service_workers="block")
        tab = chromium.Tab(context.new_page())
        tab.page.add_init_script(chromium.UNPACED)
        session = context.new_cdp_session(tab.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
        tab.page.goto(f"{host.address}?replay={recording.name}&headless&report")
        report = tab.report()
        events = json.loads(browser.stop_tracing())["traceEvents"]
        host.shutdown()
    calls = (event for event in events if event["name"] == "FunctionCall" and "dur" in event)
    frames = [call for call in calls if call["args"]["data"]["functionName"] == "frame"]
    frames.sort(key=lambda frame: frame["ts"])
    return {
        "digest": report["digest"],
        "processor_ms": [frame.get("tdur", frame["dur"]) / 1000 for frame in frames],
        "clock_ms": [frame["dur"] / 1000 for frame in frames],
    }


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]), int(sys.argv[2]))))
