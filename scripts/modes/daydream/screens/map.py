"""The act's map, written on a sheet of music: each space of the staff is a lane."""

from godot import Color, Control, PackedScene, Vector2, export, exposed, tr

from rules.modes.daydream import Action, Move, Phase, Run
from rules.modes.daydream.chart import Place
from scripts.modes.daydream.screens.map_stop import MapStop
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.wording import Tip, listed

FIRST, STEP, BOSS = Vector2(168, 100), Vector2(96, 100), Vector2(1058, 250)
TAKEN, AHEAD, LOST = Color("b3192c"), Color("4a3326"), Color(0.29, 0.2, 0.15, 0.2)
NAMES = {
    Place.FIGHT: "Fight",
    Place.ELITE: "Captain",
    Place.REST: "Rest",
    Place.PEDLAR: "Pedlar",
    Place.EVENT: "Event",
}
MEANINGS = {
    Place.FIGHT: "Win a card, coins and Fame.",
    Place.ELITE: "A hard fight, for rarer cards and three times the Fame.",
    Place.REST: "Heal, or upgrade a card.",
    Place.PEDLAR: "Buy cards, or pay to remove one.",
    Place.EVENT: "Something odd, and a choice.",
    Place.BOSS: "The end of the act.",
}


@exposed
class MapScreen(RunScreen):
    stop_scene = export(PackedScene)

    def _ready(self) -> None:
        self.open_stops: list[MapStop] = []
        self._roads: list[tuple[Vector2, Vector2, Color]] = []
        self._paper: Control = self.get_node("%Roads")

    def show_run(self, run: Run) -> None:
        self._rows = len(run.chart)
        choosing, boss = run.phase is Phase.MAP, listed(kind.name for kind in run.boss)
        title = tr("Act {number}: {name}").format(number=run.act_number, name=tr(run.act.name))
        self.get_node("%Title").text = title
        self.get_node("%BossName").text = boss
        self.get_node("%Prompt").visible = choosing
        self.get_node("%Close").visible = self.closes = not choosing
        ahead, here = set(run.exits), len(run.route)
        for row, stops in enumerate(run.chart):
            onward = set()
            for lane, stop in enumerate(stops):
                if stop is None:
                    continue
                visited = row < here and run.route[row] == lane
                reachable = row >= here and lane in ahead
                is_open = choosing and reachable and row == here
                button = self._add_stop(row, lane)
                button.show_stop(stop.place, is_open=is_open, visited=visited, ahead=reachable)
                name = boss if stop.place is Place.BOSS else tr(NAMES[stop.place])
                button.tips = [Tip(stop.place, name, tr(MEANINGS[stop.place]))]
                if is_open:
                    self.open_stops.append(button)
                for to in stop.exits:
                    color = LOST
                    if visited and run.route[row + 1 : row + 2] == [to]:
                        color = TAKEN
                    elif reachable or (visited and row == here - 1):
                        color = AHEAD
                        onward.add(to)
                    self._roads.append((self._middle(row, lane), self._middle(row + 1, to), color))
            ahead = onward if row >= here else ahead
        self._paper.queue_redraw()

    def _draw_roads(self) -> None:
        for start, end, color in self._roads:
            clear = start.direction_to(end) * 30  # Of the discs, which may be see-through.
            if color == TAKEN:
                self._paper.draw_line(start + clear, end - clear, color, 7.0, True)
            else:
                self._paper.draw_dashed_line(start + clear, end - clear, color, 3.5, 8, True, True)

    def _add_stop(self, row: int, lane: int) -> MapStop:
        button: MapStop = self.stop_scene.instantiate()
        self.get_node("%Stops").add_child(button)
        button.position = self._middle(row, lane) - button.size / 2
        button.chosen.connect(lambda: self.choose(Move(Action.TRAVEL, lane)))
        return button

    def _middle(self, row: int, lane: int) -> Vector2:
        return BOSS if row == self._rows - 1 else FIRST + Vector2(row, lane) * STEP
