"""What test_recording.py films: a night that is paused for its third and fourth seconds."""

from godot import RenderingServer, load

from scripts.modes.launch import Launch
from scripts.services.audio.audio import audio
from tests.input.hands import key
from tests.support.inside import frames

FPS = 8


async def test_pause_and_resume(root):
    main = load("res://scenes/app/main.tscn").instantiate()
    main.launch = Launch(mode="classic", seed=1, night=2)
    root.add_child(main)
    while not main.mode.run.in_control:
        main.mode.session.step()
    await frames(2)
    RenderingServer.render_loop_enabled = False  # Only the sound is wanted.
    for _ in range(2):
        await frames(2 * FPS)
        key("Escape", True)
        key("Escape", False)
    await frames(2 * FPS)
    # A film's mixer stops with its last frame, so the streams are let go before that.
    main.queue_free()
    audio().music("none")
    audio().discard_effects()
    await frames(FPS)
