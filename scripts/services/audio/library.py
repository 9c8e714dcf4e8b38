"""Finds each recording the first time it is wanted."""

from godot import AudioStream, AudioStreamOggVorbis, ResourceLoader, load

from scripts.services.audio.sounds import SOUNDS, files_of
from scripts.services.packs.packs import packs

FOLDER = "res://assets/sound"
SUFFIXES = (".wav", ".ogg")


class Library:
    def __init__(self) -> None:
        self._streams: dict[str, AudioStream | None] = {}
        self.was_used = False

    def stream(self, key: str, file: str) -> AudioStream | None:
        """One of a sound's recordings, or None when the file is missing."""
        if file not in self._streams:
            self._streams[file] = self.read(key, file)
        return self._streams[file]

    def read(self, key: str, file: str) -> AudioStream | None:
        """The same, but not kept: music is too large for that."""
        self.was_used, path = True, self._path(file)
        stream: AudioStream | None = load(path) if path else None
        if isinstance(stream, AudioStreamOggVorbis):
            stream.loop = SOUNDS[key].loops
        return stream

    def has(self, key: str) -> bool:
        return any(self._path(file) for file in files_of(key))

    def has_arrived(self, key: str) -> bool:
        """In a browser, music is fetched behind the menu. Asking moves it to the front."""
        return packs().hurry(filter(None, map(self._path, files_of(key))))

    def clear(self) -> None:
        self._streams.clear()

    def _path(self, file: str) -> str | None:
        paths = (f"{FOLDER}/{file}{suffix}" for suffix in SUFFIXES)
        return next((path for path in paths if ResourceLoader.exists(path)), None)


library = Library()
