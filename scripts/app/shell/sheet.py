"""What the settings and the Crypt share: tabs, a Back button and the focus."""

from godot import Control, InputEvent, TabBar, exposed, is_instance_valid, signal

from scripts.services.input.hints import TOUCH, hints


@exposed
class Sheet(Control):
    """Its scene connects a TabBar %Tabs to `show_tab`. It is made on opening and freed after."""

    closed = signal()

    @staticmethod
    def give_focus(control: Control | None) -> None:
        """Focus `control` if it is still there to be seen. A finger needs no ring around it."""
        if control is not None and is_instance_valid(control) and control.is_visible_in_tree():
            control.grab_focus(hints().device == TOUCH)

    def _ready(self) -> None:
        self.tabs: TabBar = self.get_node("%Tabs")
        self.show_tab(self.tabs.current_tab)
        self.give_focus(self.tabs)

    def show_tab(self, tab: int) -> None:
        raise NotImplementedError

    def back_out(self) -> None:
        self.closed.emit()

    def _shortcut_input(self, event: InputEvent) -> None:
        turn = event.is_action_pressed("page_right") - event.is_action_pressed("page_left")
        if turn:
            self.tabs.current_tab = (self.tabs.current_tab + turn) % self.tabs.tab_count
            self.give_focus(self.tabs)
            self.get_viewport().set_input_as_handled()
