// While the game runs, keys, clicks and fingers are its own, wherever the focus has strayed.

import { isDown } from "./cover.js";

const SCROLLING_KEYS = [" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End"];
const BROWSER_KEYS = ["F5", "F12"];
const BROWSER_SHORTCUTS = ["r", "l"]; // With Ctrl or Command: reload, and the address bar.

export function keepInputForGame(canvas) {
  const refuse = (event) => isDown() || event.preventDefault();
  for (const kind of ["contextmenu", "selectstart", "dragstart", "gesturestart"]) {
    document.addEventListener(kind, refuse);
  }
  window.addEventListener("keydown", (event) => {
    if (SCROLLING_KEYS.includes(event.key)) refuse(event);
    // The engine would swallow these too, and leave no way to reload from the keyboard.
    const shortcut = (event.ctrlKey || event.metaKey) && BROWSER_SHORTCUTS.includes(event.key);
    if (shortcut || BROWSER_KEYS.includes(event.key)) event.stopPropagation();
  }, { capture: true });
  // The engine would take a sliding finger for the mouse, and the game put its touch controls away.
  window.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch") event.stopPropagation();
  }, { capture: true });
  window.addEventListener("focus", () => isDown() || canvas.focus());
  canvas.focus();
}
