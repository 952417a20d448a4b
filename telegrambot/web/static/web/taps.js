// Posts `[data-tap]` buttons and forms. Only the stream changes the table, so a move shows once it is stored.

import { postTap } from "./connection.js";
import { haptic, openLink } from "./telegram.js";

// A button that has just come under the finger ignores the second half of a double tap.
const SETTLE_MS = 450;
const TOAST_MS = { good: 2000, bad: 6000 };

const pending = new Set();
const changedAt = new WeakMap();
let queue = Promise.resolve();
let toastTimer = 0;

export function toast(text, tone = "good") {
  const line = document.getElementById("toast");
  // Behind an open sheet it could be neither seen nor heard.
  const sheetLine = document.querySelector("dialog[open]")?.appendChild(line.cloneNode());
  document.querySelectorAll("dialog .toast").forEach((old) => old !== sheetLine && old.remove());
  sheetLine?.removeAttribute("id");
  const shown = Object.assign(sheetLine ?? line, { textContent: text, className: `toast ${tone}` });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (shown.textContent = line.textContent = ""), TOAST_MS[tone]);
}

const title = () => document.querySelector("h1").textContent;
const tapOf = (form) => [form.dataset.tap, ...[...new FormData(form).values()].map(encodeURIComponent)].join(":");

/** Taps go one at a time, so that the last one made is the one that counts. */
export function send(tap, control) {
  if (pending.has(tap)) return;
  pending.add(tap);
  haptic("light");
  showTaps();
  const tappedIn = title();
  queue = queue.then(async () => {
    try {
      const answer = await postTap(tap);
      const { ok, text, link } = answer;
      if (ok && control?.matches("[data-close]")) control.closest("dialog")?.close();
      if (ok && control?.matches("form[data-clear]") && tap === tapOf(control)) control.reset();
      // Once the turn is over, "3 of 4 ready" would only cover its news.
      if (text && (!ok || tappedIn === title())) toast(text, ok ? "good" : "bad");
      if (link) openLink(link);
      document.dispatchEvent(new CustomEvent("table:answered", { detail: { tap, ...answer } }));
      haptic(ok ? "success" : "error");
    } catch {
      toast(document.getElementById("page").dataset.unconfirmed, "bad");
      haptic("error");
    }
    pending.delete(tap);
    showTaps();
  });
}

/** Call it before a drawing. Call what it returns afterwards. */
export function rememberTaps() {
  const before = new Map([...document.querySelectorAll("button[data-tap]")].map((each) => [each, each.dataset.tap]));
  const titleBefore = title();
  return () => {
    if (title() !== titleBefore) document.querySelector("#toast.good")?.replaceChildren();
    for (const button of before.size ? document.querySelectorAll("button[data-tap]") : []) {
      if (before.get(button) !== button.dataset.tap) changedAt.set(button, performance.now());
    }
    showTaps();
    setTimeout(showTaps, SETTLE_MS + 10);
  };
}

function showTaps() {
  for (const button of document.querySelectorAll("button[data-tap]")) {
    const busy = pending.has(button.dataset.tap);
    const settling = performance.now() - (changedAt.get(button) ?? -Infinity) < SETTLE_MS;
    button.setAttribute("aria-busy", busy);
    button.setAttribute("aria-disabled", busy || settling);
  }
}

export function watchTaps() {
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-tap]");
    if (button && button.getAttribute("aria-disabled") !== "true") send(button.dataset.tap, button);
  });
  document.addEventListener("submit", (event) => {
    const form = event.target.closest("form[data-tap]");
    if (!form) return;
    event.preventDefault();
    send(tapOf(form), form);
  });
}
