// Tells a solved crime beat by beat. The page holds all of it, and drawing.css shows each part once
// `--beat` has reached its `--at`. The state is on the body, which no drawing touches.

import { haptic } from "../web/telegram.js";

const WAIT_MS = { flip: 550, reason: 1100, culprit: 1300, points: 1100 };
const HAPTICS = { flip: "light", reason: "medium", culprit: "heavy" };
const SOUNDS = { flip: "card", reason: "knock", culprit: "arrest", points: "join" };
// Time to read the points, before the next crime or the result may take their place.
const READING_MS = { playing: 5000, ended: 2500 };
// The second half of a double tap must not play the card that comes under the finger.
const SETTLE_MS = 450;

const body = document.body;
const one = (selector) => document.querySelector(selector);
let told = null;
let asked = false;
let timer = 0;
let closedAt = -Infinity;

function kindOf(beat) {
  const { turned, culprit } = one("#reveal").dataset;
  if (beat <= turned) return "flip";
  if (beat < culprit) return "reason";
  return beat > culprit ? "points" : "culprit";
}

/** A small phone cannot show the whole reveal at once. */
function bringIntoView(part) {
  const fold = one("#after-reveal")?.getBoundingClientRect().top || innerHeight;
  const top = part.getBoundingClientRect().bottom + 8 - fold;
  if (top > 0) scrollBy({ top, behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth" });
}

function strike(beat) {
  const kind = beat && kindOf(beat);
  body.dataset.reveal = kind === "points" ? "scored" : kind ? "telling" : "face-down";
  body.style.setProperty("--beat", beat);
  if (kind) document.dispatchEvent(new CustomEvent("table:sound", { detail: SOUNDS[kind] }));
  if (HAPTICS[kind]) haptic(HAPTICS[kind]);
  if (kind && kind !== "flip") bringIntoView(one(kind === "points" ? "#reveal .points" : "#reveal .deduced"));
  if (kind !== "points") {
    timer = setTimeout(strike, WAIT_MS[kindOf(beat + 1)], beat + 1);
    return;
  }
  timer = setTimeout(() => {
    body.dataset.reveal = "read";
    closeIfWanted();
  }, READING_MS[one("#stage.ended") ? "ended" : "playing"]);
}

function open({ again }) {
  clearTimeout(timer);
  asked = again;
  const hadFocus = document.activeElement.closest("#stage, #hand");
  one("#summary")?.close();
  strike(0);
  scrollTo(0, 0);
  if (hadFocus || again) one("#revealed").focus({ preventScroll: true });
}

function close() {
  clearTimeout(timer);
  const hadFocus = document.activeElement.closest("#reveal, #after-reveal");
  delete body.dataset.reveal;
  body.style.removeProperty("--beat");
  closedAt = performance.now();
  scrollTo(0, 0);
  if (hadFocus) one("main").focus({ preventScroll: true });
}

/** It stays for as long as there is nothing newer to see or do. */
function closeIfWanted() {
  if (body.dataset.reveal !== "read") return;
  if (one("#stage.ended") || (!asked && one("#stage[data-wanted]"))) close();
}

document.addEventListener("table:drawn", ({ detail }) => {
  const crime = one("#reveal")?.dataset.once ?? null;
  if (crime && crime !== told && !detail.first) open({ again: false });
  else if (!crime && body.dataset.reveal) close();
  else closeIfWanted();
  told = crime;
});
document.addEventListener(
  "click",
  (event) => {
    const { target, detail } = event;
    if (detail && target.closest("#hand") && performance.now() - closedAt < SETTLE_MS) event.stopPropagation();
    else if (target.closest("#watch-again")) open({ again: true });
    else if (target.closest("#close-reveal")) close();
  },
  { capture: true },
);
