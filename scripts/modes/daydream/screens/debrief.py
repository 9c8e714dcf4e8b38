"""The end of a run: how it ended, and what it came to."""

from godot import Color, Control, exposed, signal, tr

from rules.modes.daydream import Phase, Run
from scripts.modes.daydream import art, badge
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.wording import listed
from scripts.ui.deeds.gains_page import GainsPage, Showing
from scripts.ui.deeds.next_deeds import NextDeeds
from scripts.ui.ladder.rules_sheet import ascension_name

WON, LOST = Color("ffd76b"), Color("ff3c50")


@exposed
class DebriefScreen(RunScreen):
    restart_chosen = signal()

    def _ready(self) -> None:
        self.gains: GainsPage = self.get_node("%Gains")
        self.next_deeds: NextDeeds = self.get_node("%NextDeeds")
        self.gains.attach(self.get_node("%Tally"), self.get_node("%Turn"))

    def show_progress(self, showing: Showing) -> None:
        self.gains.show_gains(showing)
        self.next_deeds.show_nearest(showing.gains.nearest)
        self.get_node("%Again").text = tr("Ascend") if showing.ascends else tr("Dream again")

    def show_best(self, is_best: bool) -> None:
        self.get_node("%Best").visible = is_best

    def show_run(self, run: Run) -> None:
        title, won = self.get_node("%Title"), run.phase is Phase.WON
        title.text = tr("The last chorus") if won else tr("A rude awakening")
        title.add_theme_color_override("font_color", WON if won else LOST)
        cause = tr("{foes}: silenced. The Count sleeps soundly until dusk.")
        cause = cause.format(foes=listed(kind.name for kind in run.boss))
        if run.battle:
            foes = listed(foe.kind.name for foe in run.battle.foes if foe.health)
            cause = tr("Beaten on turn {turn} by: {foes}").format(turn=run.battle.turn, foes=foes)
        self.get_node("%Cause").text = cause
        facts = tr("{character}  ·  Act {act}  ·  Level {level}  ·  Seed {seed}")
        who = tr(run.character.name)
        if run.ascension:
            who += f"  ·  {ascension_name(run.ascension)}"
        self.get_node("%Facts").text = facts.format(
            character=who, act=run.act_number, level=run.level, seed=run.seed
        )
        self.get_node("%Portrait").texture = art.PORTRAIT.load(run.character.key)
        tallies = run.tallies
        rows = [
            ("fight", tr("Fights won: {n}"), tallies.fights_won),
            ("deck", tr("Cards played: {n}"), tallies.cards),
            ("elite", tr("Captains beaten: {n}"), tallies.elites),
            ("attack", tr("Damage dealt: {n}"), tallies.damage),
            ("boss", tr("Bosses beaten: {n}"), tallies.bosses),
            ("grit", tr("Best card: {n} damage"), tallies.best_card),
        ]
        if run.hero.bar is not None:
            rows.append(("free", tr("Free cards: {n}"), tallies.free_cards))
            rows.append(("breath", tr("Breath saved: {n}"), tallies.breath_saved))
        lines = [(icon, " " + words.format(n=count)) for icon, words, count in rows]
        for row in badge.fill(self.get_node("%Rows"), lines):
            row.enlarge(46, 26)
            row.size_flags_horizontal = Control.SIZE_EXPAND_FILL
