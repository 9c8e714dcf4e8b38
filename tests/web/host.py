"""A static host that a test can make slow or broken."""

import threading
from fnmatch import fnmatch
from urllib.parse import urlsplit

from tools.web import server


class _Handler(server.Handler):
    def do_GET(self):
        host = self.server
        self.directory = str(host.folder)
        self.name = urlsplit(self.path).path.rpartition("/")[2]
        host.asked.append(self.name)
        if _matches(self.name, host.broken):
            self.send_error(503)
        else:
            super().do_GET()

    def copyfile(self, source, destination):
        content = source.read()
        destination.write(content[: len(content) // 2])
        while _matches(self.name, self.server.stalled) and not self.server.closing.wait(0.05):
            pass
        destination.write(content[len(content) // 2 :])


def _matches(name, patterns):
    return any(fnmatch(name, pattern) for pattern in list(patterns))


class Host(server.Server):
    def __init__(self, folder):
        super().__init__(folder, handler=_Handler)
        self.folder = folder  # Change it to publish another release.
        self.asked = []  # The name of each file that was asked for.
        self.broken = set()  # Patterns of names that are answered with an error.
        self.stalled = set()  # Patterns of names that stop halfway, for as long as they are here.
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()
