"""A seeded player who means one thing at a time, but double-clicks and mashes every press.

They look at the screen, choose a button that they can see, and press it too often. Whatever is
pressed must have been on the screen that they looked at, and no save may go unless they said so.

For a longer hunt: HASTY="SEED TURNS" python3 dev.py test tests/game/inside_hasty_player.py
"""

import os
import random
from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from godot import BaseButton, load

from rules.arena.events import Phase
from rules.modes.daydream import Phase as CardPhase
from rules.runs.registry import MODES, mode_of
from scripts.modes.launch import Launch
from scripts.services.profile import profile
from tests.input import hands
from tests.input.hands import centre, tree
from tests.support.inside import frames

SEED, TURNS = map(int, os.environ.get("HASTY", "1 0").split())
PATIENCE = 150  # Turns.
LOOKING = 36  # Ticks from the last press to the next choice.
HOLD = 3
MASH = 10  # Ticks from press to press: six a second.
AVOIDED = (
    "Links/Quit",
    "FullscreenButton",
    "Rows/",
    "Footer/Reset",
    "Runs/",
    "Niches/",
    "Choices/Again",
)  # No new screen.
ASIDE = ("Settings", "Crypt", "Daily", "Credits", "Back", "Map", "Deck", "Pause", "Quit")


def name_of(button):
    return f"{button.get_parent().name}/{button.name}"


def words_on(button):
    """A mode on the menu is a picture, with its name on a label."""
    return button.text or ("Start" if button.name == "Start" else "")


def known_by(button):
    """Its words, or for a picture its kind, so that they tire of a shop or a sheet of cards."""
    return words_on(button) or type(button).__name__


class HastyPlayer:
    def __init__(self, game, mode):
        self.game, self.mode = game, mode
        self.dice = random.Random(f"{SEED} {mode}")
        self.tried = Counter()
        self.pressed = []
        self.given_up = None  # The save that they chose to replace.
        self.story = []

    def hear(self, node):
        if isinstance(node, BaseButton):
            node.pressed.connect(
                lambda: self.pressed.append((node.get_instance_id(), name_of(node)))
            )

    def in_view(self):
        """The buttons that are not hidden, and have nothing over them."""
        found = []
        for button in self.game.find_children("", "BaseButton", True, False):
            if button.is_visible_in_tree():
                hands.point_at(centre(button))
                under = tree().root.gui_get_hovered_control()
                if under is button or (under and button.is_ancestor_of(under)):
                    found.append(button)
        return found

    def worth_pressing(self, button):
        entries = self.game.menu.entries
        elsewhere = any(entries[mode].is_ancestor_of(button) for mode in MODES if mode != self.mode)
        elsewhere = elsewhere or (button.name == "Daily" and self.mode != "blood-moon")
        avoided = any(name in name_of(button) for name in AVOIDED)
        return not (button.disabled or elsewhere or avoided)

    async def take_turn(self):
        await frames(LOOKING)
        while getattr(self.game.mode, "playback", None) and self.game.mode.playback.busy:
            await frames(LOOKING)
        saved, buttons = profile().saved_run(self.mode), self.in_view()
        seen = {button.get_instance_id() for button in buttons}
        self.pressed.clear()
        session = None if tree().paused or not self.game.mode else self.game.mode.session
        if session and not session.run.over and self.tried["pause"] < len(self.story) / 6:
            self.tried["pause"] += 1
            self.story.append("pause")
            await self.repeat(lambda down: hands.key("P", down), 1, MASH)
        elif session and self.is_fighting(session.run):
            await self.fight(session.run)
        else:
            await self.choose([button for button in buttons if self.worth_pressing(button)], saved)
        unseen = [name for key, name in self.pressed if key not in seen]
        assert not unseen, f"{unseen} was not on the screen, after {self.story[-6:]}"
        self.check_save(saved)

    def check_save(self, before):
        now = profile().saved_run(self.mode)
        if before and not (now and now.id == before.id) and before.id != self.given_up:
            endings = {run.id: run.outcome for run in profile().records(self.mode).recent}
            assert endings.get(before.id, "stopped") != "stopped", f"lost by {self.story[-6:]}"

    async def repeat(self, send, times, period):
        for _ in range(times):
            send(True)
            await frames(HOLD)
            send(False)
            await frames(period - HOLD)

    def staleness(self, button):
        """They prefer what they have not tried, and what leads on to what leads aside or back."""
        return self.tried[known_by(button)] * (4 if button.name in ASIDE else 1)

    async def choose(self, buttons, saved):
        if not buttons:
            return
        self.dice.shuffle(buttons)
        button = min(buttons, key=self.staleness)
        self.tried[known_by(button)] += 1
        if button.name == "NewRun":
            self.given_up = saved.id
        point, hand = centre(button), self.dice.choice(("mouse", "finger", "Enter", "pad"))
        if hand in ("Enter", "pad") and button.focus_mode != BaseButton.FOCUS_ALL:
            hand = "mouse"
        if hand in ("Enter", "pad"):
            await hands.type_keys("Tab")
            button.grab_focus()
        else:
            hands.point_at(point)
        send = {
            "mouse": lambda down: hands.mouse(point, down),
            "finger": lambda down: hands.finger(0, point, down),
            "Enter": lambda down: hands.key("Enter", down),
            "pad": lambda down: hands.button(hands.A, down),
        }[hand]
        times, period = self.dice.choice(((2, self.dice.randint(6, 30)), (7, MASH)))
        self.story.append(f"{name_of(button)} by {hand}, {times} times, {period} ticks apart")
        await self.repeat(send, times, period)

    def is_fighting(self, run):
        if self.mode != "daydream":
            return not self.game.mode.debrief.is_open
        mode = self.game.mode
        return mode.playback.busy or (run.phase is CardPhase.BATTLE and not mode.screens.sheet)

    async def fight(self, run):
        """Mashes to the end of the fight, which is made to come soon, and for a second more."""
        self.story.append("a fight")
        self.tried["a fight"] += 1
        hasten = self.hasten_battle if self.mode == "daydream" else self.hasten_night
        key, after = self.dice.choice(("Space", "Enter")), 0
        for _ in range(200):
            if self.is_fighting(run):
                hasten(run)
            elif (after := after + 1) > 6:
                return
            await self.repeat(lambda down: hands.key(key, down), 1, MASH)
        raise AssertionError("the fight did not end")

    def hasten_night(self, run):
        mode = self.game.mode
        if getattr(mode, "cold_open", None):
            mode.cold_open.cue_end()
        elif run.phase is Phase.GIFTS:
            mode.dusk.cards[0].picked.emit()
        elif run.clock_runs:
            run.clock = max(run.clock, run.night_length - 20)

    def hasten_battle(self, run):
        """A bot wins it in a card or two. Every third is lost instead."""
        if self.game.mode.playback.busy:
            return
        if self.tried["a fight"] % 3 == 0:
            run.hero.health = 1
            self.game.mode.make(run.legal_moves()[-1])
            return
        for foe in run.battle.foes:
            foe.health = min(foe.health, 1)
        self.game.mode.make(mode_of(self.mode).bot("skilled")(run))


async def play_hastily(root, mode, screens):
    """Until their turns are up, and they have been through each of `screens`."""
    hands.start_afresh()
    with TemporaryDirectory() as folder:
        game = load("res://scenes/app/main.tscn").instantiate()
        game.launch = Launch(seed=SEED, data_dir=Path(folder))
        player = HastyPlayer(game, mode)
        tree().node_added.connect(player.hear)
        try:
            root.add_child(game)
            game.play(Launch(mode=mode, seed=SEED, bot="skilled"))  # A run to lose.
            game.mode.session.step()
            game.show_menu()
            for turn in count():
                story = " ".join(player.story)
                missed = [screen for screen in screens if screen not in story]
                if turn >= TURNS and not missed:
                    break
                assert turn < TURNS + PATIENCE, f"they never came to {missed}"
                await player.take_turn()
        finally:
            print(*player.story, sep="\n")  # Shown if the test fails.
            tree().node_added.disconnect(player.hear)
            game.free()


EVERYWHERE = ("/Start", "Choices/NewRun", "Buttons/Resume", "Buttons/Quit", "a fight")


async def test_classic(root):
    await play_hastily(root, "classic", (*EVERYWHERE, "Footer/Restart", "Footer/ToMenu"))


async def test_blood_moon(root):
    await play_hastily(root, "blood-moon", (*EVERYWHERE, "/Plate", "Footer/Restart"))


async def test_daydream(root):
    await play_hastily(root, "daydream", (*EVERYWHERE, "/Deck", "/Close", "/Skip", "/Again"))
