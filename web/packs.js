// Fetches the packs of art and music that follow the menu, one at a time and until each is here.
// scripts/services/packs/packs.py says which it wants, and takes them.
"use strict";

window.laterPacks = (() => {
  const RETRY_MS = 2000;
  const SILENCE_MS = 30_000; // A download that brings nothing for this long is begun again.
  const arrived = new Map();
  let wanted = []; // The most urgent first.
  let current = null; // The download under way: its file, bytes so far, and how to stop it.
  let failing = false;
  let replaced = false; // The site no longer has this release, so nothing more will come.
  let silence;
  let finish;
  const done = new Promise((resolve) => (finish = resolve));

  function watch(progress) {
    clearTimeout(silence);
    silence = setTimeout(() => {
      failing = true;
      progress.stop.abort();
    }, SILENCE_MS);
  }

  async function download(file, progress) {
    watch(progress);
    const response = await fetch(file, { signal: progress.stop.signal, priority: "low" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      progress.bytes += part.value.length;
      failing = false;
      watch(progress);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  // Each release has a folder of its own, which is this page's base, and the newest is named above.
  async function isReplaced() {
    try {
      const signal = AbortSignal.timeout(SILENCE_MS);
      const response = await fetch("../release.json", { cache: "no-store", signal });
      if (response.status === 404) return true;
      const { release } = await response.json();
      return Boolean(release) && !document.baseURI.endsWith(`/${release}/`);
    } catch {
      return false;
    }
  }

  async function work() {
    for (let file; (file = wanted.find((each) => !arrived.has(each))); ) {
      current = { file, bytes: 0, stop: new AbortController() };
      try {
        const bytes = await download(file, current);
        // A network's sign-in page answers every request, and is no pack.
        if (String.fromCharCode(...bytes.subarray(0, 4)) !== "GDPC") throw new Error(file);
        if (wanted.includes(file)) arrived.set(file, bytes);
      } catch {
        if (current.stop.signal.aborted) continue;
        current.bytes = 0;
        failing = true;
        if ((replaced = await isReplaced())) break;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    clearTimeout(silence);
    current = null;
    if (!replaced) finish();
  }

  return {
    done, // Resolves when every pack has arrived.

    // Replaces the queue. The first `urgent` files have a player waiting, so nothing delays them.
    want(files, urgent) {
      wanted = files;
      if (replaced) return;
      if (!current) work();
      else if (urgent && !files.slice(0, urgent).includes(current.file)) current.stop.abort();
    },

    status() {
      const { file = "", bytes = 0 } = current ?? {};
      return JSON.stringify({ arrived: [...arrived.keys()], file, bytes, failing, replaced });
    },

    // The pack's bytes, or null. If it has not arrived, the page stands still until it has.
    take(file) {
      let bytes = arrived.get(file);
      if (!bytes) {
        console.warn(`Waiting for ${file}`);
        const request = new XMLHttpRequest();
        request.open("GET", file, false);
        request.overrideMimeType("text/plain; charset=x-user-defined"); // One byte, one character.
        try {
          request.send();
        } catch {
          return null;
        }
        if (!request.responseText.startsWith("GDPC")) return null;
        bytes = Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
      }
      arrived.delete(file);
      wanted = wanted.filter((each) => each !== file);
      if (current?.file === file) current.stop.abort();
      return bytes;
    },
  };
})();
