"""The Audio autoload: the one door to music and effects."""

from godot import KEY_F8, OS, AudioServer, InputEvent, InputEventKey, Node, exposed, load

from scripts.services.audio.balance import level_of
from scripts.services.audio.blues import Blues
from scripts.services.audio.chorus import BACKINGS
from scripts.services.audio.library import library
from scripts.services.audio.sounds import SOUNDS, Kind
from scripts.services.audio.track import Track
from scripts.services.audio.voices import Voices
from scripts.services.autoload import autoload
from scripts.services.packs.packs import packs
from scripts.services.profile import profile

SILENCE = "none"
PAUSED_MUSIC = 0.2  # The share of its level that music keeps under the pause screen.
EDITOR_SCENE = "res://scenes/services/audio/balance_editor.tscn"
MIXER_WAIT_MS = 400  # Several blocks of the slowest mixer, the Dummy driver's.


@exposed
class Audio(Node):
    def _ready(self) -> None:
        self.blues: Blues = self.get_node("Blues")
        self._gameplay: Voices = self.get_node("Gameplay")
        self._interface: Voices = self.get_node("Interface")
        self._previews: Voices = self.get_node("Previews")
        self._pools = (self._gameplay, self._interface, self._previews)
        self._tracks: dict[str, Track] = {
            track.key: track for track in self.get_node("Music").get_children()
        }
        self.music_state = SILENCE
        self._previewed: str | None = None
        self._paused = self._in_menu = False
        self.blues.supply(self._tracks["daydream"], self._gameplay, self._takes_gameplay)
        self.editor_allowed = OS.is_debug_build()  # Whether F8 opens the balance editor.
        packs().arrived.connect(self._cue_music)
        profile().watch(self._follow_settings)

    def _exit_tree(self) -> None:
        for voices in self._pools:
            voices.discard()
        for track in self._tracks.values():
            track.stop()
        if library.was_used:
            library.clear()
            _wait_for_mixer()

    def _unhandled_key_input(self, event: InputEvent) -> None:
        is_f8 = isinstance(event, InputEventKey) and event.keycode == KEY_F8
        if is_f8 and event.is_pressed() and not event.is_echo() and self.editor_allowed:
            if self.has_node("BalanceEditor"):
                self.get_node("BalanceEditor").toggle()
            else:
                self.add_child(load(EDITOR_SCENE).instantiate())
            self.get_viewport().set_input_as_handled()

    def play(self, key: str, level: float = 1.0, pitch: float = 1.0) -> None:
        """Play an effect once. `level` and `pitch` multiply the sound's own."""
        sound = SOUNDS[key]
        if sound.loops:
            raise ValueError(f"{key!r} is a loop: start it with loop() or music()")
        if sound.kind is Kind.INTERFACE:
            self._interface.play(key, level, pitch)
        elif self._takes_gameplay():
            self._gameplay.play(key, level, pitch)

    def loop(self, key: str, on: bool) -> None:
        """Start or stop a looping effect. Asking for what already holds does nothing."""
        if not SOUNDS[key].loops or SOUNDS[key].kind is Kind.MUSIC:
            raise ValueError(f"{key!r} is not a looping effect")
        if not on:
            self._gameplay.stop(key)
        elif self._takes_gameplay() and key not in self._gameplay.sounding():
            self._gameplay.play(key)

    def music(self, state: str) -> None:
        """Crossfade to a track, or to "none". Asking for the present state does nothing."""
        if not self.has_music(state):
            raise ValueError(f"No music is called {state!r}: try {[SILENCE, *self._tracks]}")
        if state != self.music_state:
            self.music_state = state
            self.blues.follow(self._tracks[state] if state in BACKINGS else None)
            self._cue_music()

    def has_music(self, state: str) -> bool:
        return state == SILENCE or state in self._tracks

    def sounding(self) -> list[str]:
        """The key of every effect now playing or frozen."""
        return [key for voices in self._pools for key in voices.sounding()]

    def set_paused(self, paused: bool) -> None:
        """Freeze gameplay effects and hold the music low, or let both go on."""
        self._paused = paused
        self._gameplay.freeze(paused)
        self._apply_levels()

    def set_in_menu(self, in_menu: bool) -> None:
        """The main menu and the debrief discard gameplay effects, and refuse new ones."""
        self._in_menu = in_menu
        if in_menu:
            self.discard_effects()

    def discard_effects(self) -> None:
        self._gameplay.discard()
        self.blues.discard()

    def preview(self, key: str) -> None:
        """Play any sound for the balance editor, whatever the game is doing."""
        if SOUNDS[key].kind is Kind.MUSIC:
            self._previewed = key
            self._cue_music()
        else:
            self._previews.stop(key)
            self._previews.play(key)

    def stop_preview(self, key: str) -> None:
        self._previews.stop(key)
        if key == self._previewed:
            self._previewed = None
            self._cue_music()

    def _on_button_sound(self, key: str) -> None:
        # A button whose own handler has just made a sound needs no second one.
        if not any(map(self._interface.began_this_tick, ("menu_back", "menu_start"))):
            self.play(key)

    def _follow_settings(self) -> None:
        settings = profile().settings
        for bus, muted in (
            ("Master", False),
            ("Music", settings.music_muted),
            ("SFX", settings.sfx_muted),
        ):
            index = AudioServer.get_bus_index(bus)
            AudioServer.set_bus_volume_linear(index, level_of(bus.lower()))
            AudioServer.set_bus_mute(index, muted)
        self._apply_levels()

    def _apply_levels(self) -> None:
        for voices in self._pools:
            voices.apply_levels()
        for key, track in self._tracks.items():
            ducked = self._paused and key != self._previewed
            track.set_level(level_of(key) * (PAUSED_MUSIC if ducked else 1))

    def _cue_music(self) -> None:
        for key, track in self._tracks.items():
            track.want(key == (self._previewed or self.music_state))
        self._apply_levels()

    def _takes_gameplay(self) -> bool:
        return not (self._paused or self._in_menu)


def audio() -> Audio:
    return autoload(Audio)


def _wait_for_mixer() -> None:
    """Let the mixer run once more: it drops a stopped stream only on its next pass.

    Without this, quitting while anything plays reports the stream as leaked.
    """
    passes, since_mix = 0, AudioServer.get_time_since_last_mix()
    for _ in range(MIXER_WAIT_MS):
        OS.delay_msec(1)
        before, since_mix = since_mix, AudioServer.get_time_since_last_mix()
        passes += since_mix < before
        if passes == 2:  # The first may have begun before the streams were stopped.
            return
