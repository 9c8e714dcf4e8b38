"""All that a mode has to meet, a kind to a tab."""

from godot import TabBar, VBoxContainer, exposed, tr

from rules.progress import collection, opener
from scripts.app.crypt.gallery import Gallery, Piece, exhibits_of
from scripts.services.profile import profile

KINDS = {
    "hunters": "Hunters",
    "bosses": "Bosses",
    "relics": "Relics",
    "evolutions": "Evolutions",
    "omens": "Omens",
    "cards": "Cards",
    "keepsakes": "Keepsakes",
    "tonics": "Tonics",
    "foes": "Foes",
}


@exposed
class CollectionPage(VBoxContainer):
    def _ready(self) -> None:
        self.kinds: TabBar = self.get_node("%Kinds")
        self.gallery: Gallery = self.get_node("%Gallery")

    def show_mode(self, mode: str) -> None:
        self._mode, self._keys, self._exhibits = mode, collection(mode), exhibits_of(mode)
        self.kinds.set_block_signals(True)
        self.kinds.clear_tabs()
        for kind in self._keys:
            self.kinds.add_tab(tr(KINDS[kind]) if kind in KINDS else kind)
        self.kinds.set_block_signals(False)
        self.kinds.update_minimum_size()
        self._show_kind(0)

    def _show_kind(self, tab: int) -> None:
        mode, kind, progress = self._mode, list(self._keys)[tab], profile().progress()
        met, locks, pieces = progress.keys_met(mode, kind), progress.held_back(mode, kind), []
        for key in self._keys[kind]:
            deed = opener(mode, locks[key].key) if key in locks else None
            pieces.append(Piece(kind, key, key in met, deed))
        self.get_node("%Met").text = f"{sum(piece.met for piece in pieces)} / {len(pieces)}"
        self.gallery.show_pieces(self._exhibits, pieces)
        self.kinds.focus_neighbor_bottom = self.kinds.find_next_valid_focus().get_path()
