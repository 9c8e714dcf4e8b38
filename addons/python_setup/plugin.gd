@tool
extends EditorPlugin
## Without Python, a scene opens with its scripts missing, and saving it would drop them and their
## exported values. So until set-up has run, this covers the editor. It is GDScript because it must
## run before Python is built.

const NOTICE := preload("notice.tscn")

var _notice: Control


func _enter_tree() -> void:
	if ClassDB.class_exists("PythonScript"):
		return
	_notice = NOTICE.instantiate()
	_notice.get_node("%Quit").pressed.connect(get_tree().quit)
	EditorInterface.get_base_control().add_child.call_deferred(_notice)
	printerr("Python is not set up. Close the editor and run: python3 dev.py edit")


func _exit_tree() -> void:
	if is_instance_valid(_notice):
		_notice.queue_free()


func _process(_delta: float) -> void:
	if _notice == null:
		set_process(false)
		return
	# The editor's own dialogs would offer to open the scenes anyway.
	for dialog in get_tree().root.find_children("", "AcceptDialog", true, false):
		dialog.hide()


func _input(event: InputEvent) -> void:
	if _notice != null and event is InputEventKey:
		get_viewport().set_input_as_handled()
