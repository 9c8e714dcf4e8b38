// Fetches what the menu needs. The engine's own loader counts only two of its files, and waits
// for ever on one that fails, so the page fetches them all and then answers the engine's requests.

const SILENCE_MS = 30_000; // A download that brings nothing for this long has failed.

export class Downloads {
  #files;

  /** `sizes` gives each file's length in bytes, by its path from the root of the site. */
  constructor(sizes) {
    this.#files = Object.entries(sizes).map(([path, size]) => (
      { url: new URL(path, location.href).href, size, arrived: 0, blob: null }
    ));
  }

  /** Fetches the files that are still missing. Throws an error that names one that failed. */
  async finish(onProgress) {
    const sum = (field) => this.#files.reduce((total, file) => total + file[field], 0);
    const report = () => onProgress(sum("arrived"), sum("size"));
    const outcomes = await Promise.allSettled(
      this.#files.filter((file) => !file.blob).map((file) => fetchWhole(file, report)),
    );
    const failure = outcomes.find(({ status }) => status === "rejected");
    if (failure) throw failure.reason;
  }

  /** Hands a file over, once, so that the page does not hold a second copy of the game. */
  take(address) {
    const url = new URL(address, document.baseURI).href;
    const index = this.#files.findIndex((file) => file.url === url);
    return index < 0 ? null : this.#files.splice(index, 1)[0].blob;
  }

  answerFetches() {
    const overNetwork = window.fetch.bind(window);
    window.fetch = (address, options) => {
      const blob = this.take(address.url ?? address);
      return blob ? Promise.resolve(new Response(blob)) : overNetwork(address, options);
    };
  }
}

async function fetchWhole(file, report) {
  const stop = new AbortController();
  let silence;
  const heard = () => {
    clearTimeout(silence);
    silence = setTimeout(() => stop.abort(new Error("the server stopped answering")), SILENCE_MS);
  };
  try {
    heard();
    // After a failure, the browser's cache may hold the bad copy.
    const response = await fetch(file.url, { signal: stop.signal, cache: file.failed ? "reload" : "default" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const [reader, chunks] = [response.body.getReader(), []];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      heard();
      chunks.push(read.value);
      file.arrived += read.value.length;
      report();
    }
    if (file.arrived !== file.size) throw new Error(`${file.arrived} of its ${file.size} bytes arrived`);
    file.blob = new Blob(chunks, { type: file.url.endsWith(".wasm") ? "application/wasm" : "" });
  } catch (error) {
    Object.assign(file, { arrived: 0, failed: true });
    throw new Error(`${file.url.split("/").pop()}: ${error.message}`);
  } finally {
    clearTimeout(silence);
  }
}
