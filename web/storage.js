// The player's files, in local storage. It is written at once, so a closing tab can still save,
// and every tab reads the same copy, so that one never erases what another has recorded.

const PREFIX = "count-dawn/"; // Other games on the same host share this storage.

function open() {
  try {
    const probe = `${PREFIX}probe`;
    localStorage.setItem(probe, "");
    localStorage.removeItem(probe);
  } catch (error) {
    // Storage that is merely full still gives up what it holds, and refuses each write by itself.
    if (error.name !== "QuotaExceededError") return { items: inMemory(), refusal: error.message };
  }
  return { items: localStorage, refusal: "" };
}

function inMemory() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

const { items, refusal } = open();

export const storage = {
  /** Why nothing will outlast this tab, or "" if it will. */
  refusal: () => refusal,

  readFile: (name) => items.getItem(PREFIX + name),

  /** Returns what went wrong, or "". */
  writeFile(name, text) {
    try {
      items.setItem(PREFIX + name, text);
      return "";
    } catch (error) {
      return error.name === "QuotaExceededError" ? "the browser's storage is full" : error.message;
    }
  },

  removeFile(name) {
    items.removeItem(PREFIX + name);
  },
};
