// Takes the page from its title to the running game, and says so plainly when it cannot.

import * as cover from "./cover.js";
import { Downloads } from "./downloads.js";
import { connectGame } from "./game.js";
import { keepInputForGame } from "./input.js";
import { readQuery } from "./query.js";
import { storage } from "./storage.js";

// The game paces itself by the screen. With nothing to draw, it runs as fast as it can.
const HEADLESS = ["--disable-render-loop", "--fixed-fps", "60"];
const LEAVE_THE_SAVE = ["bot", "replay", "stage", "headless", "continue"]; // Names in the query.
const OF_NO_RUN = ["touch", "audioEditor"];
const REPLAY_FILE = "/replay.json";
const REASON = "count-dawn: "; // How the game's line about a problem begins. It may then play on.
// What Emscripten says, as if it were an error, when the engine takes over ten seconds to compile.
const IMPATIENCE = /^(still waiting on run dependencies|dependency: |\(end of list\))/;

function missingFeature() {
  if (typeof WebAssembly === "undefined") return "Count Dawn needs WebAssembly, which this browser lacks.";
  if (!window.isSecureContext) return "Count Dawn needs a secure address, one that starts with https.";
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  if (context) return "";
  return "Count Dawn needs WebGL 2, which this browser lacks or has switched off. "
    + "Switch on hardware acceleration in its settings, or try another browser.";
}

/** Resolves once every file has arrived, however many times the player has to ask again. */
async function download(downloads) {
  for (;;) {
    try {
      return await downloads.finish(cover.showProgress);
    } catch (error) {
      await cover.offerRetry("The game could not be downloaded. Check your connection.", error.message);
    }
  }
}

function runScript(blob) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), {
      src: URL.createObjectURL(blob), onload: resolve, onerror: reject,
    });
    document.head.append(script);
  });
}

/** Keeps this release for playing offline, once the game has all that it is waiting for. */
async function keepOffline() {
  await window.laterPacks?.done;
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", location.href));
  } catch (error) {
    console.info(`Count Dawn will not be kept for playing offline: ${error.message}`);
  }
}

/** A reload opens the menu, with Continue. To start the address's run again would replace the save. */
function addressToPlay() {
  const address = new URL(location.href);
  const query = address.searchParams;
  const isReturn = ["reload", "back_forward"].includes(performance.getEntriesByType("navigation")[0]?.type);
  const isSaved = query.has("mode") && storage.readFile(`${query.get("mode")}.json`) !== null;
  if (isReturn && isSaved && !LEAVE_THE_SAVE.some((name) => query.has(name))) {
    address.search = new URLSearchParams([...query].filter(([name]) => OF_NO_RUN.includes(name)));
  }
  return address;
}

function leaveQuery() {
  location.assign(new URL(location.pathname, location.href));
}

let ended = false;

/** The first reason stands: a game that stops often goes on to fail in other ways. */
function end(message, cause, label, then) {
  if (!ended) cover.offerRetry(message, cause, label).then(then);
  ended = true;
}

const showRefusal = (cause) => end("This address cannot be played.", cause, "Go to the menu", leaveQuery);
const showFinish = () => end("The run has ended.", "", "Go to the menu", leaveQuery);
const showCrash = (cause) => end("The game has stopped. Your last save is kept.", cause, "Try again", () => location.reload());

async function play() {
  let query;
  try {
    query = readQuery(addressToPlay());
  } catch (error) {
    return showRefusal(error.message);
  }
  const missing = missingFeature();
  if (missing) return cover.offerRetry(missing).then(() => location.reload());

  const downloads = new Downloads(EXPORT.release.first);
  await download(downloads);
  cover.showStatus("The Count is waking…");
  downloads.answerFetches();
  await runScript(downloads.take(EXPORT.engine));

  const canvas = document.getElementById("canvas");
  let [complaint, reason] = ["", ""];
  connectGame(canvas, {
    shown() {
      if (ended) return;
      cover.lift();
      keepInputForGame(canvas);
      keepOffline();
    },
    refused: () => showRefusal(reason),
  });
  const engine = new Engine({
    ...EXPORT.config,
    canvas,
    args: [
      ...EXPORT.config.args, ...(query.headless ? HEADLESS : []),
      "--", ...query.flags, ...(query.replay ? [`--replay=${REPLAY_FILE}`] : []),
    ],
    persistentPaths: [], // The game keeps its files in local storage: see storage.js.
    onPrintError(...words) {
      const line = words.join(" ");
      if (IMPATIENCE.test(line)) return console.info(line);
      console.error(line);
      complaint = line;
      if (line.startsWith(REASON)) reason = line.slice(REASON.length);
    },
    onExit: (code) => (code ? showCrash(complaint) : showFinish()),
  });
  if (query.replay) {
    const response = await fetch(query.replay);
    if (!response.ok) return showRefusal(`replay: the server answered ${response.status}`);
    await engine.preloadFile(await response.arrayBuffer(), REPLAY_FILE);
  }
  await engine.startGame();
}

// The engine leaves a module that fails to compile, or a trap, to these two events.
window.addEventListener("unhandledrejection", ({ reason }) => {
  if (cover.isDown()) showCrash(String(reason?.message ?? reason));
});
window.addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) showCrash(error.message);
});
play();
