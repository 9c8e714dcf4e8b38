// Takes the page from its title to the running game, and says so plainly when it cannot.

import * as cover from "./cover.js";
import { Downloads } from "./downloads.js";
import { connectGame } from "./game.js";
import { keepInputForGame } from "./input.js";
import { readQuery } from "./query.js";

// The game paces itself by the screen. With nothing to draw, it runs as fast as it can.
const HEADLESS = ["--disable-render-loop", "--fixed-fps", "60"];
const REPLAY_FILE = "/replay.json";
const BAD_FLAG = 2; // The game's exit code.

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

function leaveQuery() {
  location.assign(new URL(location.pathname, location.href));
}

function showExit(code, complaint) {
  if (code === BAD_FLAG) {
    cover.offerRetry("This address cannot be played.", complaint, "Go to the menu").then(leaveQuery);
  } else if (code === 0) {
    cover.offerRetry("The run has ended.", "", "Go to the menu").then(leaveQuery);
  } else {
    showCrash(complaint);
  }
}

function showCrash(cause) {
  cover.offerRetry("The game has stopped. Your last save is kept.", cause).then(() => location.reload());
}

async function play() {
  let query;
  try {
    query = readQuery(new URL(location.href));
  } catch (error) {
    return showExit(BAD_FLAG, error.message);
  }
  const missing = missingFeature();
  if (missing) return cover.offerRetry(missing).then(() => location.reload());

  const downloads = new Downloads(EXPORT.release.first);
  await download(downloads);
  cover.showStatus("The Count is waking…");
  downloads.answerFetches();
  await runScript(downloads.take(EXPORT.engine));

  const canvas = document.getElementById("canvas");
  let complaint = "";
  connectGame(canvas, () => {
    cover.lift();
    keepInputForGame(canvas);
    keepOffline();
  });
  const engine = new Engine({
    ...EXPORT.config,
    canvas,
    args: [
      ...EXPORT.config.args, ...(query.headless ? HEADLESS : []),
      "--", ...query.flags, ...(query.replay ? [`--replay=${REPLAY_FILE}`] : []),
    ],
    persistentPaths: [], // The game keeps its files in local storage: see storage.js.
    onPrintError(line) {
      complaint = line.replace(/^count-dawn: /, "");
      console.error(line);
    },
    onExit: (code) => showExit(code, complaint),
  });
  if (query.replay) {
    const response = await fetch(query.replay);
    if (!response.ok) return showExit(BAD_FLAG, `replay: the server answered ${response.status}`);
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
