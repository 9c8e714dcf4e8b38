// What the game can ask of the page, and what the page tells it.
// The other side is scripts/services/browser.py, which finds this as `window.countDawn`.

import { storage } from "./storage.js";

const GUARD = "count-dawn"; // The state of the history entry that takes the browser's Back.

/** A phone or a tablet. An iPad says that it is a Mac, but no Mac has a touch screen. */
function isHandheld() {
  const agent = navigator.userAgent;
  const touches = navigator.maxTouchPoints > 0;
  return /Android|iPhone|iPad|iPod|Mobile/.test(agent)
    || (touches && /Macintosh/.test(agent))
    || (touches && matchMedia("(pointer: coarse) and (hover: none)").matches);
}

/** Silences a tab that is out of sight. The engine would let its music play on. */
function hushWhenHidden() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      document.addEventListener("visibilitychange", () => {
        if (this.state !== "closed") this[document.hidden ? "suspend" : "resume"]();
      });
    }
  };
}

/** Resolves with the first `most` bytes of the chosen file, and never if none is chosen. */
function chooseFile(most) {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
    input.onchange = async () => resolve(await input.files[0].slice(0, most).arrayBuffer());
    input.click();
  });
}

export function connectGame(canvas, { shown, refused }) {
  let tell = () => {};
  let holdsBack = false;
  const isGuarded = () => history.state === GUARD;
  const guard = () => holdsBack && !isGuarded() && history.pushState(GUARD, "");

  hushWhenHidden();
  document.addEventListener("visibilitychange", () => tell(document.hidden ? "hidden" : "shown"));
  window.addEventListener("pagehide", () => tell("hidden"));
  window.addEventListener("pageshow", () => tell("shown"));
  window.addEventListener("blur", () => tell("blurred"));
  window.addEventListener("focus", () => tell("focused"));
  document.addEventListener("fullscreenchange", () => tell(document.fullscreenElement ? "fullscreen" : "windowed"));
  canvas.addEventListener("fullscreenerror", () => tell("windowed"));
  window.addEventListener("popstate", () => {
    if (isGuarded()) return; // Forward, onto the guard.
    if (!holdsBack) return history.back(); // There is nothing to close, so Back leaves the page.
    guard();
    tell("back");
  });

  window.countDawn = {
    ...storage,
    isHandheld,
    canGoFullscreen: () => Boolean(document.fullscreenEnabled),
    isFullscreen: () => Boolean(document.fullscreenElement),
    height: () => window.innerHeight,
    linkTo: (query) => `${location.origin}${location.pathname}?${new URLSearchParams(JSON.parse(query))}`,
    reload: () => location.reload(),
    listen(listener) {
      tell = listener;
    },
    holdBack(held) {
      holdsBack = held;
      guard();
    },
    chooseFile(most, listener) {
      chooseFile(most).then(listener);
    },
    shown,
    refused,
    leave() {
      tell = () => {};
      holdsBack = false;
    },
  };
}
