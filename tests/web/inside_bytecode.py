from godot_runtime import importer

from tools.web import bytecode


def test_the_export_stamps_bytecode_as_the_importer_expects():
    """Otherwise the browser would work, but would compile every script at every start."""
    stamp = bytecode.stamp("res://bat.py", "wings = 2\n")
    assert importer.bytecode("res://bat.py", "wings = 2\n").startswith(stamp)
