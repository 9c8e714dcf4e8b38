"""An ascension as content: the same tables, with the rules of its rungs written into them.

Fights, previews and tips then read the changed rows as they read any others.
"""

from collections.abc import Mapping
from dataclasses import replace

from rules.modes.daydream.chart import Place
from rules.modes.daydream.model import Act, Content, Encounters, FoeKind, Habits, Hardship


def ascended(content: Content, ascension: int) -> Content:
    """The content as its first `ascension` rungs leave it, whichever ascension it is at now."""
    foot = content.ascents.get(0, content)
    if not ascension:
        return foot
    if ascension not in foot.ascents:
        harder = _harder(ascended(foot, ascension - 1), foot.ladder[ascension - 1])
        foot.ascents[ascension], harder.ascents[0] = harder, foot
    return foot.ascents[ascension]


def _harder(content: Content, rung: Hardship) -> Content:
    foes, burden = dict(content.foes), tuple(content.cards[key] for key in rung.cards)
    if habits := rung.habits:
        met = (each for act in content.acts for each in _encounters(act, habits.of))
        foes |= {kind.key: _taught(kind, habits) for encounter in met for kind in encounter}
    characters = content.characters.items()
    return replace(
        content,
        characters={key: replace(who, deck=who.deck + burden) for key, who in characters},
        foes=foes,
        acts=tuple(_recast(act, foes) for act in content.acts),
        tuning=rung.tuning or content.tuning,
    )


def _encounters(act: Act, place: Place) -> Encounters:
    return {Place.ELITE: act.elites, Place.BOSS: act.bosses}.get(place, act.openers + act.fights)


def _taught(kind: FoeKind, habits: Habits) -> FoeKind:
    moves = {
        key: replace(move, short=move.short + habits.short) if move.damage else move
        for key, move in kind.moves.items()
    }
    return replace(
        kind,
        moves=moves,
        vengeful=kind.vengeful + habits.vengeful,
        feeds=kind.feeds + habits.feeds,
        bored=kind.bored + habits.bored,
        cue=tuple(sorted({*kind.cue, *habits.cue})),
        cue_damage=kind.cue_damage or habits.cue_damage,
    )


def _recast(act: Act, foes: Mapping[str, FoeKind]) -> Act:
    def cast(encounters: Encounters) -> Encounters:
        return tuple(tuple(foes[kind.key] for kind in each) for each in encounters)

    return replace(
        act,
        openers=cast(act.openers),
        fights=cast(act.fights),
        elites=cast(act.elites),
        bosses=cast(act.bosses),
    )
