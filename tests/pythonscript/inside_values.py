"""Value types, containers, text, and the checks on every engine call."""

import array
import builtins
from fractions import Fraction

import godot
from godot import (
    ERR_FILE_NOT_FOUND,
    KEY_UP,
    OK,
    Array,
    Color,
    ConfigFile,
    Control,
    Dictionary,
    Error,
    GDString,
    Input,
    Key,
    Label,
    Line2D,
    Mesh,
    Node,
    Node2D,
    NodePath,
    PackedByteArray,
    PackedFloat32Array,
    PackedStringArray,
    PackedVector2Array,
    Rect2,
    SurfaceTool,
    Transform2D,
    Vector2,
    Vector2i,
    Vector3,
    lerp,
    typeof,
    var_to_str,
)

from tests.support.inside import raises


def added(root, node):
    root.add_child(node)
    return node


def test_every_name_in_the_api_resolves_and_hides_no_builtin():
    names = {}
    exec("from godot import *\nfrom godot.bindings import Node as Same", names)
    assert len(dir(godot)) > 1500
    assert set(dir(godot)) <= names.keys()
    assert names["Same"] is Node
    assert not set(dir(godot)) & set(dir(builtins))
    with raises(ImportError, "Nodee"):
        exec("from godot import Nodee")


def test_enums_singletons_and_utilities():
    assert (Mesh.PRIMITIVE_TRIANGLES, Mesh.PrimitiveType.TRIANGLES, Key.UP) == (3, 3, KEY_UP)
    assert Input.is_key_pressed(KEY_UP) is False
    assert lerp(Vector2(0, 0), Vector2(4, 8), 0.5) == Vector2(2, 4)
    assert (godot.clampf(7, 0, 2), godot.str_(1, "a"), godot.max_(1, 9, 3)) == (2.0, "1a", 9)
    assert SurfaceTool().get_primitive_type() == Mesh.PRIMITIVE_LINES
    result = ConfigFile().load("res://nowhere.cfg")
    assert isinstance(result, Error) and result == ERR_FILE_NOT_FOUND != OK


def test_vectors_have_fields_operators_and_defaults():
    vector = Vector2(1)
    vector.y = 2
    assert (vector + vector) * 2 - vector / 2 == Vector2(3.5, 7) == -Vector2(-3.5, -7)
    assert 2 * vector == vector * Vector2(2, 2) == Vector2(y=4, x=2)
    assert (tuple(vector), Vector2(3, 4).length(), repr(vector)) == ((1, 2), 5, "Vector2(1.0, 2.0)")
    assert abs(-vector) == +vector == vector * Fraction(1) and +vector is not vector
    assert Vector2.from_angle(0) == Vector2.RIGHT == Vector2(Vector2i(1, 0))
    assert Color(r=1) == Color.RED == Color("#ff0000")
    assert Transform2D(0, Vector2(1, 1)) * vector == Vector2(2, 3)
    assert {Vector2i(1, 2): "cell"}[Vector2i(1, 2)] == "cell"
    assert not Vector3() and vector != "text" and vector != object()


def test_a_constant_cannot_be_changed_through_a_variable():
    origin = Vector2.ZERO
    origin.x = 5
    assert Vector2.ZERO.x == 0


def test_a_colour_is_the_same_however_it_is_made():
    quick, by_engine = Color(0.25, 1, 7), Color(Fraction(1, 4), 1, 7)
    assert quick == by_engine and (quick.r, quick.g, quick.b, quick.a) == (0.25, 1, 7, 1)
    quick.a, quick.g = 0.5, Fraction(1, 8)
    assert quick == Color(0.25, 0.125, 7, 0.5) and quick.r8 == 64
    assert vars(Vector2)["y"].__get__(Vector2i(3, 4)) == 4


def test_more_names_than_are_remembered_each_reach_the_engine(root):
    node, names = added(root, Node()), [f"bat_{number}" for number in range(3000)]
    for name in names:
        node.set_meta(name, name)
    assert [node.get_meta(name) for name in names] == names
    with raises(ValueError, "null character"):
        node.has_meta("bat\0")


def test_misused_values_raise_pythons_own_errors():
    for dividing in (lambda: Vector2(1, 1) / 0, lambda: Vector2i(1, 1) / Vector2i(1, 0)):
        with raises(ZeroDivisionError):
            dividing()
    with raises(TypeError, "no Vector2 can be made from .str"):
        Vector2("one", 2)
    with raises(TypeError):
        Vector2(1, 1) + 1
    with raises(AttributeError):
        Vector2().z  # noqa: B018
    with raises(IndexError):
        Array([1])[1]
    with raises(KeyError):
        Dictionary()["absent"]


def test_a_nested_write_reaches_the_node(root):
    node, line = added(root, Node2D()), added(root, Line2D())
    node.position.y = 4
    node.position.y += 1
    node.transform.origin.x = 3
    node.modulate.a = 0.5
    node.scale[0] = 2
    line.points.append(Vector2(1, 1))
    assert (node.position, node.modulate.a, node.scale.x) == (Vector2(3, 5), 0.5, 2)
    assert len(line.points) == 1


def test_a_copy_in_a_variable_is_the_variables_own(root):
    node = added(root, Node2D())
    position, transform = node.position, node.transform
    position.y = 7
    transform.origin.x = 8
    assert (node.position, position.y, transform.origin.x) == (Vector2.ZERO, 7, 8)


def test_a_write_that_would_be_lost_is_refused(root):
    with raises(AttributeError, "would be lost"):
        added(root, Node2D()).get_position().y = 1
    with raises(AttributeError, "would be lost"):
        Array([Rect2()])[0].size.x = 1
    line = added(root, Line2D())
    line.points = [Vector2(1, 2)]
    with raises(AttributeError, "would be lost"), line.points.raw_access() as raw:
        raw[0] = 5


def test_engine_text_is_str(root):
    node = added(root, Label())
    node.name, node.text = "Sign", "Привет 🦇"
    assert type(node.name) is str and isinstance(node.get_path(), str)
    assert (node.name + "!", node.text) == ("Sign!", "Привет 🦇")
    assert root.get_node("Sign") is root.get_node(NodePath("Sign")) is node
    assert GDString("a") == "a" and GDString("OneTwo").to_snake_case() == "one_two"
    assert (typeof("a"), typeof(NodePath("a"))) == (godot.TYPE_STRING, godot.TYPE_NODE_PATH)


def test_python_containers_are_accepted(root):
    line = added(root, Line2D())
    line.points = [Vector2(1, 2), Vector2(3, 4)]
    line.set_meta("kit", {"bytes": b"ab", "rows": [(1, 2.5), None]})
    kit = line.get_meta("kit")
    assert line.points == PackedVector2Array([Vector2(1, 2), Vector2(3, 4)])
    assert (bytes(kit["bytes"]), kit["rows"]) == (b"ab", [[1, 2.5], None])
    with raises(TypeError, "no value like set"):
        line.set_meta("kit", [{1}])
    endless = []
    endless.append(endless)
    with raises(RecursionError):
        var_to_str(endless)


def test_engine_containers_behave_like_pythons():
    for items in (Array("abcd"[index] for index in range(4)), PackedStringArray(list("abcd"))):
        items[0] = "z"
        del items[-1]
        assert (len(items), list(items), list(items[1:])) == (3, ["z", "b", "c"], ["b", "c"])
        assert "b" in items and 4 not in items
    table = Dictionary({"a": 1}, b=2)
    del table["a"]
    table[3] = None
    assert dict(table) == dict(table.items()) == {"b": 2, 3: None}


def test_packed_arrays_share_bytes_with_buffers():
    numbers = PackedFloat32Array(array.array("f", [1.5, 2.5]))
    with numbers.raw_access() as raw:
        raw[1] = 4
    assert list(numbers) == [1.5, 4]
    assert list(PackedVector2Array(array.array("f", [1, 2]))) == [Vector2(1, 2)]
    with raises(TypeError, "2 to each item"):
        PackedVector2Array(array.array("f", [1, 2, 3]))
    assert bytes(PackedByteArray(b"\0\xff")) == b"\0\xff" and bytes(PackedByteArray()) == b""


def test_calls_take_defaults_and_keywords(root):
    node = added(root, Control())
    node.add_child(child := Node(), internal=Node.INTERNAL_MODE_BACK)
    node.size, node.anchor_right = Vector2(4, 5), 0.5
    assert (node.get_child_count(), node.get_child(0, include_internal=True)) == (0, child)
    assert (node.size.y, node.anchor_right) == (5, 0.5)


def test_a_bad_call_raises_before_it_reaches_the_engine(root):
    node = added(root, Node2D())
    with raises(TypeError, r"Node2D.rotate\(\) wants float for 'radians', not str"):
        node.rotate("left")
    with raises(TypeError, "wants Node for 'node', not SurfaceTool"):
        node.add_child(SurfaceTool())
    with raises(TypeError, "missing its argument 'radians'"):
        node.rotate()
    with raises(TypeError, "at most 1"):
        node.rotate(1, 2)
    with raises(TypeError, "unexpected.*'degrees'"):
        node.rotate(1, degrees=2)
    with raises(TypeError, "no method of"):
        Node2D.rotate(root, 1)
    with raises(AttributeError, "rotat"):
        node.rotat(1)
    with raises(TypeError, "abstract"):
        godot.CanvasItem()
