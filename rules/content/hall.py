"""The one hall. A test holds these numbers equal to the markers in its scene."""

from rules.arena.hall import Box, Door, HallPlan

HALL = HallPlan(
    floor=Box(64.0, 200.0, 1216.0, 620.0),
    coffin=Box(106.0, 366.75, 194.0, 493.25),  # 88 x 126.5, centred on (150, 430).
    doors=(
        # The left door releases far enough in that even a Captain is clear of the coffin.
        Door("left", appear=(46.0, 383.0), sill=(64.0, 383.0), release=(240.0, 383.0)),
        Door("right", appear=(1233.0, 383.0), sill=(1216.0, 383.0), release=(1160.0, 383.0)),
        Door("bottom", appear=(640.0, 646.0), sill=(640.0, 620.0), release=(640.0, 564.0)),
    ),
    windows=(253.0, 640.0, 1026.0),
)
