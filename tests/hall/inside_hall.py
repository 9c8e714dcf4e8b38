"""The hall and the HUD, following real runs."""

from godot import Color, Vector2

from rules.arena import timeline
from rules.arena.events import Phase
from rules.content.classic import load_content
from rules.core import InputFrame
from rules.modes import new_run
from scripts.services.screen.screen import screen
from scripts.ui import wording
from tests.support.inside import frames, spawn

HALL = load_content().rooms["hall"]


class Night:
    def __init__(self, root, night=1):
        self.hall = spawn(root, "res://scenes/arena/rooms/hall.tscn")
        self.hud = spawn(root, "res://scenes/ui/hud.tscn")
        self.news = spawn(root, "res://scenes/modes/news.tscn")
        self.run = new_run("classic", 5, night=night)

    def step(self, ticks=1):
        for _ in range(ticks):
            events = self.run.step(InputFrame())
            for view in (self.hall, self.hud, self.news):
                for event in events:
                    view.on_event(event)
                view.show_run(self.run)

    def hunt(self):
        self.step(timeline.RISE)
        assert self.run.phase is Phase.HUNT
        return self

    def touch_coffin(self):
        self.run.count.x, self.run.count.y = HALL.coffin.centre
        self.step()

    def go_to_sleep(self):
        self.run.blood = self.run.quota
        self.run.enter(Phase.RETURN)
        self.step()
        assert self.hall.coffin.is_lit
        self.touch_coffin()
        assert self.run.phase is Phase.SLEEP

    def text(self, path):
        return self.hud.get_node(path).text

    def reading(self, meter):
        return self.text(f"%{meter}/Reading")

    @property
    def task(self):
        return self.text("%Banner/%Task")

    @property
    def hint(self):
        return self.news.get_node("Line").text


def test_flames_sit_on_their_sconces_out_of_step(root):
    flames = list(Night(root).hall.get_node("Scenery/Sconces").get_children())
    assert [flame.position.x for flame in flames] == [120, 364, 536, 743, 915, 1159]
    assert len({flame.frame for flame in flames}) == 6


def test_the_stonework_covers_4_by_3_and_32_by_9_even_in_a_shake(root):
    stones = Night(root).hall.get_node("Scenery/Stone").get_children()
    rects = [(stone.transform * stone.get_rect()).grow(0.01) for stone in stones]
    for x in range(-660, 1941, 20):
        for y in range(-140, 861, 20):
            assert any(rect.has_point(Vector2(x, y)) for rect in rects), (x, y)


def test_the_beams_slide_as_the_moon_crosses_and_dusk_meets_the_night(root):
    hall = Night(root).hall
    beam = hall.get_node("Scenery/Moonbeams/Middle")
    leans = []
    for progress in (0.1, 0.5, 0.8):
        hall.show_night(progress)
        leans.append(round(beam.transform.y.x, 3))
    assert leans[0] > leans[1] == 0 > leans[2]

    def light():
        gain = hall.get_node("Scenery/Stone").material.get_shader_parameter("daylight")
        return [round(value, 2) for value in (gain.r, beam.get_parent().modulate.a)]

    hall.show_day(1)
    dusk = light()
    hall.show_day(0.5)
    assert light()[0] > 1
    hall.show_night(0)
    assert light() == dusk


def test_the_menu_gets_back_the_ordinary_moon_and_a_shut_coffin(root):
    hall = Night(root).hall
    disc = hall.get_node("Scenery/Sky/Moon/Disc")
    hall.stain(Color(1, 1, 1), Color(1, 0, 0))
    hall.coffin.open()
    hall.coffin.set_lit(True)
    assert disc.modulate == Color(1, 0, 0)
    hall.show_menu()
    assert disc.modulate == Color(1, 1, 1)
    assert not (hall.coffin.is_open or hall.coffin.get_node("Halo").visible)


def test_a_new_moon_draws_nothing(root):
    hall = Night(root).hall
    hall.show_night(0.5, 16)
    assert not hall.get_node("Scenery/Sky/Moon/Disc").visible
    hall.show_night(0.5, 21)
    disc = hall.get_node("Scenery/Sky/Moon/Disc")
    assert disc.visible and disc.scale.x < 0
    assert abs(disc.material.get_shader_parameter("lit") - 0.25) < 1e-6


async def test_the_lid_never_jams(root):
    coffin = Night(root).hall.coffin
    lid = coffin.get_node("Swell/Casket/Lid")
    for move in (coffin.open, coffin.shut, coffin.shut, coffin.open):
        move()
        await frames(2)
    await frames(25)
    assert lid.position.x > 60
    coffin.shut()
    await frames(25)
    assert lid.position == Vector2(0, 0)


def test_he_wakes_with_what_the_transfer_showed(root):
    night = Night(root).hunt()
    night.run.count.hp, night.run.count.wrath = 70, 95.0
    night.go_to_sleep()
    seen = []
    while night.run.phase is Phase.SLEEP:
        seen.append((night.reading("Health"), night.reading("Wrath")))
        night.step()
    assert seen[0] == ("70 / 100", "Wrath 95")
    assert all(wrath == "Wrath 95" for health, wrath in seen if health != "100 / 100")
    assert seen[-1] == (night.reading("Health"), night.reading("Wrath"))
    assert seen[-1] == ("100 / 100", "Wrath 100")
    assert night.hud.get_node("%Motes").count == 20
    assert not night.hud.get_node("%Ready").is_visible_in_tree()
    assert night.hunt().hud.get_node("%Ready").is_visible_in_tree()
    assert night.text("%Ready") == "Ready: Space"


async def test_each_night_starts_clean_after_a_last_second_escape(root):
    night = Night(root).hunt()
    night.run.clock = night.run.night_length - 125
    night.step(6)
    clock = night.hud.clock
    digits = clock.get_node("Anchor/Tremble/Digits")
    assert clock.panicking and digits.text == "0:02"
    night.go_to_sleep()
    screen().clear()
    for _ in range(45):  # Long enough for the white digit and the second flash to have come due.
        await frames()
        assert digits.self_modulate == clock.calm_color
        assert not screen().get_node("Flash").visible
    night.step(timeline.SLEEP + timeline.RISE)
    assert (night.run.night, night.run.phase) == (2, Phase.HUNT)
    assert not (clock.panicking or night.hall.coffin.is_lit or night.hall.coffin.is_open)
    assert (digits.text, night.task) == ("1:00", "Drink 65 blood")
    night.touch_coffin()
    assert night.hint == "Too thirsty to sleep: 65 more blood"


async def test_a_tick_during_the_entrance_leaves_the_clock_visible(root):
    hud = Night(root).hud
    hud.enter()
    await frames(3)
    hud.clock.show_seconds(9)
    await frames(35)
    assert hud.get_node("Root").modulate == Color(1, 1, 1)
    assert hud.clock.get_node("Anchor/Tremble/Digits").is_visible_in_tree()


def test_the_banner_and_hint_name_a_boss_who_is_still_walking_in(root):
    night = Night(root, night=5).hunt()
    night.run.blood = night.run.quota
    night.step()
    assert night.task == "Slay the Priest"
    night.touch_coffin()
    assert night.hint == "No rest until you slay the Priest"


async def test_the_longest_objective_stays_on_the_screen(root):
    hud = Night(root).hud
    bosses = ["priest", *["pilgrim_captain", "garlic_captain", "huntress_captain", "captain"] * 2]
    names = wording.boss_list(bosses, new_run("classic", 1).content.breeds)
    hud.set_objective(45, f"Slay {names}")
    await frames(2)
    summary = hud.get_node("%Banner/%Summary")
    assert summary.size.x > 1280
    assert root.get_viewport().get_visible_rect().encloses(summary.get_global_rect())


def test_duplicate_bosses_are_counted():
    breeds = new_run("classic", 1).content.breeds
    bosses = ("priest", "garlic_captain", "captain", "garlic_captain")
    assert wording.boss_list(bosses, breeds) == "the Priest, 2 Garlic Captains and a Captain"


def test_the_health_bar_warns_and_only_a_full_one_has_a_ring(root):
    hud = Night(root).hud
    bar = hud.get_node("%Health")
    for hp, color in ((100, bar.color), (67, bar.color), (66, bar.worrying_color)):
        hud.set_health(hp)
        assert bar.get_node("Fill").self_modulate == color
        assert bar.get_node("Ring").visible == (hp == 100)
    hud.set_health(100)
    hud.set_health(12)
    assert bar.get_node("Fill").self_modulate == bar.low_color
    assert not bar.get_node("Ring").visible


def test_nothing_in_the_hud_or_hall_swallows_a_strike(root):
    Night(root)
    controls = list(root.find_children("*", "Control", True, False))
    assert len(controls) > 30
    assert [c.name for c in controls if c.mouse_filter != c.MOUSE_FILTER_IGNORE] == []


def test_the_way_home_is_announced_only_once_the_bolts_have_faded(root):
    night = Night(root).hunt()
    night.run.blood, night.run.count.wrath = night.run.quota, 100.0
    night.step()
    motion = night.hud.get_node("%Banner/Motion")
    motion.stop()
    night.run.step(InputFrame(ultimate=True))
    night.step(60)
    assert night.task == "Back to your coffin!" and not motion.is_playing()
    night.step(40)
    assert motion.current_animation == "announce"
