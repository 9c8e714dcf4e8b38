"""The whole API table: nothing in it is out of Python's reach, or wired to the wrong method."""

from godot import Control, Image, PhysicsRayQueryParameters2D, Vector2
from godot_runtime import api, methods
from godot_runtime.classes import engine_class


def test_every_method_has_a_layout_and_every_default_a_value():
    rows = [("", name, row) for name, row in api.UTILITIES.items()]
    for owner in (api.CLASS_NAMES | api.TYPES.keys()) - {"Nil"}:
        rows += [(owner, *method) for method in api.describe(owner)["methods"].items()]
    defaults, pointers = set(), []
    for owner, name, row in rows:
        if "virtual" in row[3]:
            continue
        defaults |= {(kind, text) for _, kind, text in row[1] if text not in (None, "null")}
        try:
            methods.Signature(methods.ON_CLASS, owner, name, row).layout(engine_class)
        except NotImplementedError:
            pointers.append(name)
    assert len(pointers) == 3, pointers
    assert [each for each in defaults if methods._default(*each) is None] == []


def test_every_accessor_takes_what_its_property_gives_it():
    for name in api.CLASS_NAMES:
        engine_class(name)
        rows = {}
        for owner in api.lineage(name):
            rows = api.describe(owner)["methods"] | rows
        for held in api.describe(name).get("properties", ()):
            for role, given in (("getter", 0), ("setter", 1)):
                if row := rows.get(held.get(role)):
                    needed = sum(default is None for _, _, default in row[1])
                    assert needed <= given + ("index" in held) <= len(row[1]), (name, held)


def test_a_property_with_a_private_accessor_acts_as_in_gdscript(root):
    root.add_child(ours := Control())
    root.add_child(engines := Control())
    ours.anchor_left = 0.5
    engines.set("anchor_left", 0.5)
    assert (ours.anchor_left, ours.offset_left) == (0.5, engines.offset_left)
    image = Image()
    image.data = Image.create(2, 3, False, Image.FORMAT_L8).data
    assert image.get_height() == 3


def test_a_property_named_like_a_keyword_gains_an_underscore():
    query = PhysicsRayQueryParameters2D()
    query.from_ = Vector2(1, 2)
    assert query.get_from() == Vector2(1, 2)
