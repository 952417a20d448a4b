// Whom the viewer takes for whom. It stays in this browser, and shows on the ring only while held.

import { toast } from "../web/taps.js";
import { haptic } from "../web/telegram.js";

const STORE = "deathnote-notepads";
const MATCHES_KEPT = 20;

let notepads = {};

function load() {
  try {
    notepads = JSON.parse(localStorage.getItem(STORE)) ?? notepads;
  } catch {
    // A framed page may be denied storage. The marks then last until it closes.
  }
}

function key() {
  const { match, me } = document.getElementById("drawing").dataset;
  return `${match}:${me}`;
}

export function mark(seat, button) {
  load();
  const { [key()]: marks, ...others } = notepads;
  const kept = Object.entries(others).slice(1 - MATCHES_KEPT);
  notepads = { ...Object.fromEntries(kept), [key()]: { ...marks, [seat]: button.dataset.mark } };
  try {
    localStorage.setItem(STORE, JSON.stringify(notepads));
  } catch {
    // As in `load`.
  }
  showNotepad();
  toast(button.parentElement.dataset.noted);
  haptic("success");
}

export function showNotepad() {
  const notepad = document.getElementById("notepad");
  if (!notepad) return;
  const [marks, entries] = [notepads[key()] ?? {}, new Map()];
  const choices = [...document.querySelectorAll("[data-mark]:not([data-mark=''])")];
  document.querySelectorAll("#felt .marked").forEach((old) => old.remove());
  for (const place of document.querySelectorAll("#felt [data-seat]")) {
    const choice = choices.find((each) => each.dataset.mark === marks[place.dataset.seat]);
    if (!choice) continue;
    const name = Object.assign(document.createElement("span"), { className: "marked role", textContent: choice.textContent });
    const cameo = choice.firstElementChild.cloneNode();
    cameo.classList.add("marked");
    place.querySelector(".name, .person").append(name);
    place.querySelector(".face")?.append(cameo);
    entries.set(place.dataset.seat, `${place.querySelector("bdi").textContent}: ${choice.textContent}`);
  }
  notepad.textContent = [...entries.values()].join(" · ") || notepad.dataset.empty;
}

load();
