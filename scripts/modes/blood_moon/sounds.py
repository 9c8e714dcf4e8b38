"""Blood Moon as it is heard: each attack by its look, the altars, and the finale's own music."""

from godot import exposed

from rules.arena.events import Dashed, Event, Struck
from rules.arena.state import RunState
from rules.modes.blood_moon import events
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.arena.cues import cues
from scripts.arena.night_sounds import NightSounds
from scripts.services.audio.audio import audio
from scripts.services.audio.sounds import SOUNDS

_ALWAYS: dict[type[Event], tuple[str, ...]] = {
    events.GiftsOffered: ("coffin_ready",),
    events.RelicDropped: ("coin",),
    events.RelicTaken: ("relic",),
    events.MightGrew: ("might",),
    events.BatsSummoned: ("summon",),
    events.WaveCame: ("war_horn",),
    events.BellRung: ("bell",),
    events.CrossbowsAimed: ("lock",),
    events.CrossbowsFired: ("crossbow",),
    events.ShieldBlocked: ("shield",),
    events.SunbeamsCame: ("sunbeams",),
    events.Scorched: ("sizzle",),
    events.SunspotFlared: ("sizzle", "blast"),
    events.Blasted: ("blast",),
    events.LightningLeapt: ("zap",),
    events.Revived: ("roar", "relic"),
    events.BossRaged: ("boss_phase",),
    events.ChargeWarned: ("telegraph",),
    events.AltarUsed: ("altar",),
    events.AltarRefused: ("refuse",),
    events.RelicBanished: ("banish",),
    events.OmenTaken: ("omen",),
    events.FinaleBegan: ("entrance",),
    events.Snared: ("snare",),
}
_RITES = {"choir": "choir", "horn": "war_horn", "bells": "bell"}
_FLARES = {
    "peal": ("peal",),
    "snare": (),
    "oil": (),
    "incense": ("poof",),
    "holy_rain": ("sizzle",),
}


@exposed
class BloodMoonSounds(NightSounds):
    def __init__(self) -> None:
        super().__init__()
        self._strike = self._dash = ""

    def show_run(self, run: RunState) -> None:
        assert isinstance(run, BloodMoonRun)
        self._strike, self._dash = run.vampire.strike, run.vampire.dash
        super().show_run(run)

    def _music_for(self, run: RunState) -> str:
        assert isinstance(run, BloodMoonRun)
        boss = run.finale if run.enemies else None
        if boss and audio().has_music(own := f"finale_{boss.breed.key}"):
            return own
        return super()._music_for(run)

    def _cues(self, event: Event) -> tuple[str, ...]:
        """An attack has the sound that is named after its look, or else the plain one."""
        match event:
            case Struck() if self._strike in SOUNDS:
                return (self._strike,)
            case Dashed() if self._dash in SOUNDS:
                return (self._dash,)
            case events.Blasted(look) | events.LightningLeapt(_, look) if look in SOUNDS:
                return (look,)
            case events.Beamed(look) | events.Swept(look) | events.Conjured(look):
                return (look if look in SOUNDS else "conjure",)
            case events.RiteBegan(rite) if rite in _RITES:
                return (_RITES[rite],)
            case events.SunspotFlared(look=look) if look in _FLARES:
                return _FLARES[look]
        return _ALWAYS.get(type(event)) or cues(event)
