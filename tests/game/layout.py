"""Finds text that a player could not read: cut short, off the screen, or under something else.

Put a node in the group `may_overlap` when its parts lie over each other on purpose, as the cards
of a fanned hand do. What is under it is still checked against everything outside it.
"""

from dataclasses import dataclass
from itertools import combinations

from godot import (
    HORIZONTAL_ALIGNMENT_CENTER,
    HORIZONTAL_ALIGNMENT_RIGHT,
    Button,
    CanvasItem,
    CanvasLayer,
    ColorRect,
    Control,
    Label,
    NinePatchRect,
    Panel,
    PanelContainer,
    Rect2,
    RichTextLabel,
    ScrollContainer,
    StyleBoxFlat,
    StyleBoxTexture,
    TabBar,
    TextServer,
    Vector2,
)

MAY_OVERLAP = "may_overlap"
FAINT = 0.3  # Text more transparent than this is fading, and nobody is reading it.
VEIL = 0.45  # A box this opaque over the whole screen puts what is behind it out of use.
OPAQUE = 0.75
LEADING = 0.2  # The share of a line's height, above and again below, that holds no ink.
SLACK = 2  # Pixels.


@dataclass
class Piece:
    """A text or a box, as it is drawn."""

    node: Control
    rect: Rect2  # On the screen.
    order: tuple  # Later is on top.
    excuses: frozenset  # The `may_overlap` nodes that it is part of.
    clip: Rect2 | None  # What an ancestor cuts it to.
    scrolls: bool
    text: str = ""
    opacity: float = 1.0

    def __str__(self):
        name = f"{self.node.get_parent().name}/{self.node.name}"
        return f"{name} {self.text[:32]!r}" if self.text else name

    @property
    def seen(self):
        return self.rect.intersection(self.clip) if self.clip else self.rect


def faults(root, safe=None):
    """One line for each fault under `root`. Text must lie in `safe`, or else on the screen."""
    screen = root.get_viewport().get_visible_rect()
    pieces = sorted(_pieces(root), key=lambda piece: piece.order)
    for at, piece in reversed(list(enumerate(pieces))):
        if not piece.text and piece.opacity >= VEIL and piece.rect.grow(SLACK).encloses(screen):
            pieces = pieces[at + 1 :]
            break
    pieces = [piece for piece in pieces if piece.seen.has_area()]
    found = []
    for text in (piece for piece in pieces if piece.text):
        if not (safe or screen).grow(SLACK).encloses(text.seen):
            found.append(f"{text} runs off the screen")
        elif _is_cut_short(text):
            found.append(f"{text} is cut short")
        elif frame := _frame_it_leaves(text, pieces):
            found.append(f"{text} spills out of {frame}")
    for under, over in combinations(pieces, 2):
        if under.text and not under.excuses & over.excuses and _meet(under.seen, over.seen):
            if over.text:
                found.append(f"{under} overlaps {over}")
            elif over.opacity >= OPAQUE:
                found.append(f"{under} is hidden by {over}")
    return found


def readable(root):
    """The texts under `root` that are wholly on the screen, and not faded."""
    screen = root.get_viewport().get_visible_rect()
    return [piece.text for piece in _pieces(root) if piece.text and screen.encloses(piece.rect)]


def _meet(one, other):
    shared = one.intersection(other).size
    return min(shared.x, shared.y) > SLACK


def _pieces(root):
    count = 0

    def walk(node, layer, z, alpha, excuses, clip, scrolls):
        nonlocal count
        if isinstance(node, CanvasLayer | CanvasItem) and not node.visible:
            return
        if isinstance(node, CanvasLayer):
            layer, z, alpha, clip = node.layer, 0, 1.0, None
        elif isinstance(node, CanvasItem):
            z = node.z_index + (z if node.z_as_relative else 0)
            alpha *= node.modulate.a
        if alpha < FAINT:
            return
        if node.is_in_group(MAY_OVERLAP):
            excuses |= {node.get_instance_id()}
        if isinstance(node, Control):
            to_screen, box = node.get_global_transform_with_canvas(), Rect2(Vector2(), node.size)
            own = alpha * node.self_modulate.a
            drawn = [(box, "", own * opacity) for opacity in [_box_opacity(node)] if opacity]
            drawn += [(rect, text, own) for rect, text in _texts(node) if own >= FAINT]
            for rect, text, opacity in drawn:
                count += 1
                order = (layer, z, count)
                yield Piece(node, to_screen * rect, order, excuses, clip, scrolls, text, opacity)
            if node.clip_contents:
                clip = (to_screen * box).intersection(clip) if clip else to_screen * box
                scrolls = scrolls or isinstance(node, ScrollContainer)
        for child in node.get_children():
            yield from walk(child, layer, z, alpha, excuses, clip, scrolls)

    return walk(root, 0, 0, 1.0, frozenset(), None, False)


def _box_opacity(node):
    if isinstance(node, ColorRect):
        return 0.0 if node.material else node.color.a  # A shader may be only a filter.
    if isinstance(node, NinePatchRect):
        return float(node.texture is not None)
    if isinstance(node, Panel | PanelContainer):
        style = node.get_theme_stylebox("panel")
    elif isinstance(node, Label) or (isinstance(node, Button) and not node.flat):
        style = node.get_theme_stylebox("normal")
    else:
        return 0.0
    if isinstance(style, StyleBoxFlat):
        return style.bg_color.a * style.draw_center
    return float(isinstance(style, StyleBoxTexture))


def _texts(node):
    """The inked part of each line of text that the node draws, in its own coordinates."""
    if isinstance(node, Label) and node.text.strip():
        lines = {}
        for at in range(len(node.atr(node.text))):
            letter = node.get_character_bounds(at)
            if letter.has_area():
                line = round(letter.position.y)
                lines[line] = lines[line].merge(letter) if line in lines else letter
        if lines:
            first, *others = lines.values()
            inked = first
            for line in others:
                inked = inked.merge(line)
            yield _without_leading(inked, first.size.y), node.text
    elif isinstance(node, RichTextLabel) and node.get_parsed_text().strip():
        width, height = node.get_content_width(), node.get_content_height()
        spare = node.size - Vector2(width, height)
        across = _share(node.horizontal_alignment, centred="[center]" in node.text)
        inked = Rect2(spare.x * across, max(0, spare.y) * _share(node.vertical_alignment), 0, 0)
        inked.size = Vector2(width, height)
        yield _without_leading(inked, height / node.get_line_count()), node.get_parsed_text()
    elif isinstance(node, Button) and node.text.strip():
        size = _size_of(node, node.atr(node.text))
        style = node.get_theme_stylebox("normal")
        left, spare = style.get_margin(0), node.size.x - style.get_minimum_size().x - size.x
        corner = Vector2(left + spare * _share(node.alignment), (node.size.y - size.y) / 2)
        yield _without_leading(Rect2(corner, size), size.y), node.text
    elif isinstance(node, TabBar):
        for tab in range(node.tab_count):
            yield node.get_tab_rect(tab).grow(-SLACK), node.get_tab_title(tab)


def _share(alignment, centred=False):
    """How much of the spare room goes before the text. Vertical alignments count the same way."""
    shares = {int(HORIZONTAL_ALIGNMENT_CENTER): 0.5, int(HORIZONTAL_ALIGNMENT_RIGHT): 1.0}
    return 0.5 if centred else shares.get(int(alignment), 0.0)


def _size_of(node, text):
    font, points = node.get_theme_font("font"), node.get_theme_font_size("font_size")
    return font.get_multiline_string_size(text, font_size=points)


def _without_leading(rect, line_height):
    return rect.grow_individual(0, -LEADING * line_height, 0, -LEADING * line_height)


def _is_cut_short(text):
    node = text.node
    if text.clip:
        whole, seen = text.rect.size, text.seen.size
        if whole.x - seen.x > SLACK or (whole.y - seen.y > SLACK and not text.scrolls):
            return True
    if isinstance(node, RichTextLabel):
        return node.clip_contents and node.get_content_height() > node.size.y + SLACK
    if isinstance(node, TabBar):
        return node.get_offset_buttons_visible()
    if isinstance(node, Label) and node.get_visible_line_count() < node.get_line_count():
        return node.clip_text or node.max_lines_visible >= 0
    trims = node.clip_text or node.text_overrun_behavior != TextServer.OVERRUN_NO_TRIMMING
    if not trims or node.autowrap_mode != TextServer.AUTOWRAP_OFF:
        return False
    room = node.size.x - node.get_theme_stylebox("normal").get_minimum_size().x
    return _size_of(node, node.atr(node.text)).x > room + SLACK


def _frame_it_leaves(text, pieces):
    """The nearest box that the text is written on, if the text does not stay inside it."""
    frames = [
        piece
        for piece in pieces
        if not piece.text and piece.opacity >= OPAQUE and piece.node.is_ancestor_of(text.node)
    ]
    if not frames or frames[-1].rect.grow(SLACK).encloses(text.seen):
        return None
    return frames[-1] if _meet(frames[-1].rect, text.seen) else None  # Or else it is a caption.
