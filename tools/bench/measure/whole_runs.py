"""The peak memory of whole runs of every mode, played one after another in one process."""

from rules.runs.registry import mode_of
from tools.bench.lab import Lab

SEED = 2


def run(lab: Lab) -> object:
    rooms = mode_of("blood-moon").choices()["room"]
    vampires = mode_of("blood-moon").choices()["character"]
    launches: list[dict[str, object]] = [{"mode": "classic", "night": 5, "nights": 1}]
    launches += [
        {"mode": "daydream", "character": key} for key in mode_of("daydream").choices()["character"]
    ]
    # On easy, so that the bot lives to meet each finale. The first pair, the hall and the Count,
    # are the largest room and the largest figure.
    launches += [
        {"mode": "blood-moon", "difficulty": "easy", "room": room, "character": vampire}
        for room, vampire in zip(rooms, vampires, strict=False)
    ]
    shared = {"seed": SEED, "bot": "skilled", "headless": True} | (
        {"nights": 1} if lab.quick else {}
    )
    return lab.scene("whole_runs", launches=[each | shared for each in launches])
