"""The peak memory of whole runs: each in its own process, then one of each mode in turn."""

from rules.runs.registry import mode_of
from tools.bench.lab import Lab

SEED = 2


def run(lab: Lab) -> object:
    choices = mode_of("blood-moon").choices()
    classic: dict[str, object] = {"mode": "classic", "night": 5, "nights": 1}
    dreams = [
        {"mode": "daydream", "character": key} for key in mode_of("daydream").choices()["character"]
    ]
    # On easy, so that the bot lives to meet each finale. The first pair, the hall and the Count,
    # are the largest room and the largest figure.
    moons = [
        {"mode": "blood-moon", "difficulty": "easy", "room": room, "character": vampire}
        for room, vampire in zip(choices["room"], choices["character"], strict=False)
    ]
    shared: dict[str, object] = {"seed": SEED, "bot": "skilled", "headless": True}
    if lab.quick:
        shared["nights"] = 1

    def play(*launches: dict[str, object] | dict[str, str]) -> list[object]:
        runs: list[object] = lab.scene("whole_runs", launches=[e | shared for e in launches])
        return runs

    return {
        "alone": [play(launch)[0] for launch in (*dreams, *moons)],
        "in_turn": play(classic, moons[0], dreams[0]),
    }
