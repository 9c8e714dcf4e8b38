from godot_runtime import importer, script

from tools.web import bytecode


def test_the_export_stamps_bytecode_as_the_importer_expects():
    """Otherwise the browser would work, but would compile every script at every start."""
    stamp = bytecode.stamp("res://bat.py", "wings = 2\n")
    assert importer.bytecode("res://bat.py", "wings = 2\n").startswith(stamp)


def test_a_scripts_stand_in_exposes_a_class_only_if_the_script_does():
    for source in ("@exposed\nclass A: ...", "@godot.exposed(tool=True)", "# @exposed", ""):
        exposes = bool(script._EXPOSES.search(source))
        assert bool(script._EXPOSES.search(bytecode.stand_in(source))) == exposes
