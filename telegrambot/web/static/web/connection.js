// The stream of pages and the posted taps. EventSource cannot send a header, so this uses fetch.

import { launch } from "./telegram.js";

// The server sends something every 20 s.
const SILENCE_MS = 45_000;
const TAP_MS = 10_000;
const RETRY_MS = [250, 1000, 2000, 4000, 8000];
const SETTLED_MS = 5000;

const startParameter =
  new URLSearchParams(launch.tgWebAppData).get("start_param") ??
  new URLSearchParams(location.search).get("tgWebAppStartParam");
// After /table/ comes a match's code, `join/KEY` or `screen`.
const place = location.pathname.split("/").slice(2, -1).join("/");

let address = `/table/${place || encodeURIComponent(startParameter ?? "-")}`;
let query = "";
let authorization = launch.tgWebAppData ? `tma ${launch.tgWebAppData}` : "";
let clockOffset = 0;
let current = null;
let restarting = false;
let skipPause = () => {};

export const serverNow = () => Date.now() + clockOffset;

/** For a visitor who is not from Telegram: the whole `Authorization` header. */
export function authorize(header) {
  authorization = header;
}

/** For a visitor of whom nothing is stored. */
export function chooseLanguage(language) {
  query = language ? `?language=${encodeURIComponent(language)}` : "";
}

/** Leaves this match for another. */
export function goTo(code) {
  address = `/table/${code}`;
  history.replaceState(history.state, "", `${address}/`);
  restart();
}

/** Opens the stream anew, as it would be opened now. */
export function restart() {
  restarting = true;
  current?.abort();
  reconnect();
}

const headers = () => (authorization ? { Authorization: authorization } : {});

/** Resolves to `{ ok, text, link }`. It rejects if no answer came, and the tap may then be stored or not. */
export async function postTap(tap) {
  const response = await fetch(`${address}/act${query}`, {
    method: "POST",
    headers: { ...headers(), "Content-Type": "application/json" },
    body: JSON.stringify({ tap }),
    credentials: "omit",
    signal: AbortSignal.timeout(TAP_MS),
  });
  return { ok: response.ok, ...(await response.json()) };
}

/** Calls `show(html)` with each page, and `report("live" | "offline" | "closed")`. */
export async function follow(show, report) {
  let failures = 0;
  // A hidden page lets go of its stream, so that the chat takes over.
  document.addEventListener("visibilitychange", () => (document.hidden ? current?.abort() : reconnect()));
  addEventListener("offline", () => current?.abort());
  addEventListener("online", reconnect);
  for (;;) {
    if (document.hidden) await pause();
    const began = Date.now();
    restarting = false;
    const outcome = await readStream(show, report).catch(() => "failed");
    if (restarting) continue;
    if (outcome === "closed") {
      report("closed");
      await pause();
      continue;
    }
    if (Date.now() - began > SETTLED_MS) failures = 0;
    // A stream that ends in good order is opened again before anybody need know.
    if (outcome === "failed" || failures) report("offline");
    await pause(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] * (0.75 + Math.random() / 2));
  }
}

export function reconnect() {
  skipPause();
}

function pause(milliseconds) {
  return new Promise((resolve) => {
    skipPause = resolve;
    if (milliseconds) setTimeout(resolve, milliseconds);
  });
}

async function readStream(show, report) {
  const own = (current = new AbortController());
  let watchdog = setTimeout(() => own.abort(), SILENCE_MS);
  try {
    const response = await fetch(`${address}/stream${query}`, { headers: headers(), credentials: "omit", signal: own.signal });
    if (!response.ok) {
      // Anything else is a proxy's page, or will pass.
      if (![401, 403].includes(response.status)) return "failed";
      await show(await response.text());
      return "closed";
    }
    clockOffset = Number(response.headers.get("Server-Time") ?? Date.now()) - Date.now();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let unread = ""; ; ) {
      const { done, value } = await reader.read();
      if (done) return "ended";
      clearTimeout(watchdog);
      watchdog = setTimeout(() => own.abort(), SILENCE_MS);
      const events = (unread + value).split("\n\n");
      unread = events.pop();
      for (const event of events.filter((each) => each.startsWith("event: "))) {
        const [kind, ...data] = event.split("\ndata: ");
        await show(data.join("\n"));
        if (kind === "event: last") return "closed";
        report("live");
      }
    }
  } finally {
    clearTimeout(watchdog);
    own.abort();
  }
}
