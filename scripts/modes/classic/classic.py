"""Classic's root: a night run that opens with a short scene."""

from godot import PackedScene, export, exposed

from scripts.modes.classic.cold_open import ColdOpen
from scripts.modes.night_run import NightRun
from scripts.services.profile import profile


@exposed
class Classic(NightRun):
    key = "classic"

    cold_open_scene = export(PackedScene)

    def __init__(self) -> None:
        super().__init__()
        self.cold_open: ColdOpen | None = None

    def play_cold_open(self) -> ColdOpen:
        self.set_physics_process(False)
        cold_open: ColdOpen = self.cold_open_scene.instantiate()
        self.cold_open = cold_open
        self.add_child(cold_open)
        cold_open.finished.connect(self._on_cold_open_finished)
        cold_open.play(self.run, self.room, self.hud)
        return cold_open

    def _play(self) -> None:
        super()._play()
        launch, settings = self.launch, profile().settings
        is_new = launch.attended and not launch.resume and launch.night == 1
        if is_new and not (settings.cold_open_once and settings.cold_open_seen):
            self.play_cold_open()

    def _on_cold_open_finished(self) -> None:
        self.cold_open = None
        profile().change(cold_open_seen=True)
        self.set_physics_process(True)
