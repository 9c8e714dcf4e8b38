"""The export in Firefox. Playwright cannot drive the system's, so its console is read instead."""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager

from PIL import ImageGrab, ImageStat

from tests.support.engine import need
from tools.web import chromium, server


@contextmanager
def firefox(host, query, folder, display):
    """Yields a function that waits for a line of the console, and returns the rest of it."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need(program, "Firefox (on Debian: apt-get install firefox-esr)")
    settings = {
        "devtools.console.stdout.content": True,
        "webgl.force-enabled": True,  # In software.
        "browser.aboutwelcome.enabled": False,
        "datareporting.policy.dataSubmissionEnabled": False,
        "termsofuse.bypassNotification": True,
        # Whatever Firefox asks of the world goes to the test's own server, which has none of it.
        "network.proxy.type": 1,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.trr.mode": 5,
        "network.dns.disabled": True,
        **{f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
        **{f"network.proxy.{kind}_port": host.server_port for kind in ("http", "ssl")},
    }
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(to)});" for name, to in settings.items())
    (folder / "user.js").write_text("\n".join(lines))
    log = folder / "console.txt"

    def wait_for(word):
        deadline = time.monotonic() + chromium.PATIENCE
        while True:
            said = log.read_text(errors="replace")
            assert "ERROR:" not in said and time.monotonic() < deadline, said
            for line in said.splitlines():
                if line.startswith(f'console.log: "{word}'):
                    return json.loads(line.removeprefix("console.log: ")).removeprefix(word)
            time.sleep(0.5)

    command = [program, "--profile", folder, "--no-remote", host.address + query]
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            env=os.environ | {"DISPLAY": display, "HOME": str(folder)},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        yield wait_for
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def test_firefox_draws_the_menu(host, display, tmp_path):
    with firefox(host, "", tmp_path, display) as wait_for:
        wait_for("READY")
        for _ in range(chromium.PATIENCE):
            picture = ImageGrab.grab(xdisplay=display)
            # The page's cover is plain at its sides, where the hall has windows and torches.
            if min(ImageStat.Stat(picture.crop((40, 150, 250, 350))).stddev) > 10:
                break
            time.sleep(1)
        picture.save(tmp_path / "menu.png")
    assert min(ImageStat.Stat(picture.crop((40, 150, 250, 350))).stddev) > 10


def test_firefox_plays_to_the_desktops_digest(host, display, engine, tmp_path):
    flags = ["--mode", "classic", "--seed", "7", "--bot", "skilled", "--nights", "1"]
    flags += ["--fast", "--headless"]
    engine.play(*flags, "--report", tmp_path / "report.json", timeout=600).assert_clean()
    with firefox(host, server.query([*flags, "--report"]), tmp_path, display) as wait_for:
        assert json.loads(wait_for("REPORT")) == json.loads((tmp_path / "report.json").read_text())
