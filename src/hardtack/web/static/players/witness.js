// This device as a witness: it remembers each seal as it first saw it, and holds the GM's computer to that.
import { listen, request } from "../shared/server.js";
import { useEffect, useMemo, useState } from "../shared/ui.js";
import { sha256 } from "../vendor/noble/sha2.js";
import { bytesToHex, utf8ToBytes } from "../vendor/noble/utils.js";

const KEY = `seals ${location.pathname}`;
const KEPT = 2000; // Of seals that were opened and found sound, older ones are forgotten.

function fingerprint({ salt, rolls }) {
  const rows = rolls.map(({ purpose, dice, faces, total, against, given }) => [purpose, dice, faces, total, against, given]);
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([salt, rows]))));
}

function faultOf(seal, seen) {
  if (["hash", "day", "watch", "matter"].some((field) => seal[field] !== seen[field])) return "swapped";
  return seal.rolls && fingerprint(seal) !== seen.hash ? "altered" : "";
}

/** Judge a log that should hold every seal from `first` on, and update `memory`, which is by number. */
function judge(log, first, memory) {
  const seals = log.seals.map((seal) => {
    const { number, hash, day, watch, matter, rolls } = seal;
    const seen = (memory[number] ??= { hash, day, watch, matter, sawClosed: !rolls });
    Object.assign(seen, { opened: Boolean(rolls), fault: faultOf(seal, seen), fate: seal.fate || seen.fate });
    return { ...seen, number, rolls };
  });
  const present = new Set(seals.map(({ number }) => number));
  const from = Math.min(first, log.published + 1);
  for (const [key, seen] of Object.entries(memory)) {
    const number = Number(key);
    if (present.has(number)) continue;
    if (number >= from) seals.push({ ...Object.assign(seen, { fault: "vanished" }), number });
    else if (number < log.published - KEPT) delete memory[key];
  }
  return seals.sort((a, b) => a.number - b.number);
}

const firstOpened = (log) => log.seals.find(({ rolls }) => rolls)?.number ?? Infinity;

/** The oldest seal that is still to be checked, and that a log of recent ones leaves out. */
function owed(log, memory) {
  const present = new Set(log.seals.map(({ number }) => number));
  const found = Object.entries(memory).find(([key, seen]) => (!seen.opened || seen.fault) && !present.has(Number(key)));
  return found ? Number(found[0]) : Infinity;
}

/** The latest seals, after the closed ones before them. Those can be thousands, so they are kept while they add up. */
async function withClosed(news, last) {
  const first = news.seals[0]?.number ?? 1;
  const follows = last && last.published >= first - 1 && last.taken_back === news.taken_back;
  const seals = [...(follows ? last.seals.filter(({ number, rolls }) => number < first && !rolls) : []), ...news.seals];
  if (seals.filter(({ rolls }) => !rolls).length === news.unopened) return { ...news, seals };
  return { ...news, ...(await request("ask/players_seals", { first })).result };
}

function witness(show) {
  let memory = {};
  let lasting = true; // A browser can refuse to store anything.
  let queue = Promise.resolve();
  let [news, recent, wanted] = [null, null, Infinity];
  function stored(work) {
    try {
      work(localStorage);
    } catch {
      lasting = false;
    }
  }
  const recall = () => lasting && stored((storage) => (memory = JSON.parse(storage.getItem(KEY)) ?? {}));
  const remember = () => stored((storage) => storage.setItem(KEY, JSON.stringify(memory)));

  async function check() {
    recent = await withClosed(news, recent);
    recall();
    const missed = Math.min(wanted, owed(recent, memory));
    const first = Math.min(missed, firstOpened(recent));
    const log = missed === Infinity ? recent : (await request("ask/players_seals", { first })).result;
    recall();
    const seals = judge(log, first, memory);
    remember();
    show({ seals, lasting, whole: log.seals.length >= log.published, trouble: "" });
  }
  const again = () => (queue = queue.then(check).catch((error) => show({ trouble: error.message })));
  function amend(change) {
    recall();
    change();
    remember();
    again();
  }
  return {
    hear: (log) => log.seals && ((news = log), again()),
    showAll: () => ((wanted = 1), again()),
    heed: () => amend(() => Object.values(memory).forEach((seen) => (seen.heeded = seen.fate))),
    forget: () => amend(() => (memory = {})),
  };
}

/** The seals as this device judges them, with what a player can ask of it. */
export function useSeals() {
  const [judged, setJudged] = useState({ seals: [], lasting: true, whole: true });
  const device = useMemo(() => witness((news) => setJudged((before) => ({ ...before, ...news }))), []);
  useEffect(() => listen(device.hear, () => {}, "seals/events"), []);
  return { ...judged, ...device };
}
