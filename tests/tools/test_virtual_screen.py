from tests.support.window import Window, virtual_screen


def test_the_screen_does_not_reset_when_its_only_client_leaves():
    """A reset drops whoever is connecting just then. It also centres the pointer."""
    with virtual_screen() as display:
        screen = Window(None, display, None)
        screen.xdotool("mousemove", 12, 34)
        assert screen.xdotool("getmouselocation").startswith("x:12 y:34 ")
