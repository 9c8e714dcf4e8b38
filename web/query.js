// Turns the page's query into the game's flags. The game checks their values, as it does anywhere.
// Other names are left alone, because hosts and links add their own.

const VALUES = [
  "mode", "seed", "night", "nights", "difficulty", "character", "room", "edition", "ascension", "locked", "bot", "stage",
];
const SWITCHES = {
  fast: "--fast",
  daily: "--daily",
  continue: "--continue",
  headless: "--headless",
  touch: "--touch",
  audioEditor: "--audio-editor",
  report: "--report=/report.json", // The page cannot see that file, so the game prints it too.
};
const ON = ["", "1", "true"];
const OFF = ["0", "false"];
const LONGEST = 1000;

/** Throws an error that names the part of the address at fault. */
export function readQuery(address) {
  const flags = [];
  for (const [name, value] of address.searchParams) {
    const isSwitch = Object.hasOwn(SWITCHES, name);
    if (!isSwitch && !VALUES.includes(name)) continue;
    if (value.length > LONGEST) throw new Error(`${name}: the value is longer than ${LONGEST} characters`);
    if (!isSwitch) {
      if (!value.trim()) throw new Error(`${name}: the value is empty`);
      flags.push(`--${name}=${value}`);
    } else if (ON.includes(value)) {
      flags.push(SWITCHES[name]);
    } else if (!OFF.includes(value)) {
      throw new Error(`${name}: expected 1 or 0, found "${value}"`);
    }
  }
  return { flags, headless: flags.includes(SWITCHES.headless), replay: replayIn(address) };
}

function replayIn(address) {
  const path = address.searchParams.get("replay");
  if (path === null) return null;
  const file = URL.canParse(path, address) && new URL(path, address);
  if (!path || !file || file.origin !== address.origin) throw new Error("replay: expected a file on this site");
  return file.href;
}
