// What a template can ask for with `data-` attributes, other than a tap. Their state is kept here,
// and put back after each drawing. docs/developers/table.md lists them.

import { haptic } from "./telegram.js";

// A screen reader cannot hold a button, so its press shows the secret until the next, or this long.
const READING_MS = 30_000;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const chosen = new Map();
const played = new Set();
let held = null;
let readingTimer = 0;
let announced = new Set();

function hold(id) {
  clearTimeout(readingTimer);
  if (id && id !== held) haptic("light");
  held = id;
  showHeld();
}

function showHeld() {
  for (const button of all("[data-hold]")) {
    const id = button.dataset.hold;
    button.setAttribute("aria-controls", id);
    button.setAttribute("aria-expanded", id === held);
    document.getElementById(id)?.toggleAttribute("hidden", id !== held);
  }
}

function choose(tab) {
  chosen.set(tab.dataset.choose.split("=")[0], tab.dataset.choose);
  haptic("selection");
  showChosen();
}

function showChosen() {
  for (const tab of all("[data-choose]")) {
    const choice = tab.dataset.choose;
    const group = choice.split("=")[0];
    if (!all("[data-choose]").some((other) => other.dataset.choose === chosen.get(group))) chosen.set(group, choice);
    const on = chosen.get(group) === choice;
    tab.setAttribute(tab.getAttribute("role") === "tab" ? "aria-selected" : "aria-pressed", on);
    if (tab.getAttribute("role") === "tab") tab.tabIndex = on ? 0 : -1;
  }
  const choices = new Set(chosen.values());
  for (const panel of all("[data-when]")) panel.hidden = !choices.has(panel.dataset.when);
}

function playNew(quietly) {
  const fresh = all("[data-once]").filter((element) => !played.has(element.dataset.once));
  for (const element of fresh) {
    played.add(element.dataset.once);
    if (quietly) continue;
    element.removeAttribute("data-playing");
    element.getBoundingClientRect(); // So that the animation of an element that stays starts again.
    element.setAttribute("data-playing", "");
    if (element.dataset.haptic) haptic(element.dataset.haptic);
    element.dispatchEvent(new CustomEvent("table:played", { bubbles: true }));
    const animations = element.getAnimations({ subtree: true }).map((each) => each.finished);
    Promise.all(animations).then(() => element.removeAttribute("data-playing"), () => {});
  }
}

function announceNew() {
  const now = new Set(all("[data-announce]").map((element) => element.textContent.trim()));
  const news = [...now].filter((text) => !announced.has(text));
  announced = now;
  if (news.length) document.getElementById("announcer").textContent = news.join(" ");
}

/** On the first drawing nothing is animated, because none of it has just happened. */
export function restorePieces({ first }) {
  showHeld();
  showChosen();
  if (first) played.clear();
  playNew(first);
  announceNew();
}

/** Whether a drawing must leave this attribute as it is. */
export function isOwnState(name, element) {
  if (name === "hidden") return element.matches("[data-when]") || element.id === held;
  if (name === "value") return element.matches("input, textarea") && element.value !== element.defaultValue;
  return name === "open" || name === "data-playing";
}

export function watchPieces() {
  const on = (type, selector, act) =>
    document.addEventListener(type, (event) => {
      const element = event.target.closest?.(selector);
      if (element) act(element, event);
    });

  on("pointerdown", "[data-hold]", (button) => hold(button.dataset.hold));
  on("contextmenu", "[data-hold]", (_button, event) => event.preventDefault());
  on("keydown", "[data-hold]", (button, event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    hold(button.dataset.hold);
  });
  on("keyup", "[data-hold]", (_button, event) => {
    event.preventDefault();
    hold(null);
  });
  on("click", "[data-hold]", (button, event) => {
    if (event.detail) return;
    hold(held ? null : button.dataset.hold);
    if (!held) return;
    document.getElementById("announcer").textContent = document.getElementById(held).textContent;
    readingTimer = setTimeout(() => hold(null), READING_MS);
  });
  for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => hold(null));
  document.addEventListener("visibilitychange", () => hold(null));

  on("click", "[data-choose]", choose);
  on("keydown", "[role=tab]", (tab, event) => {
    if (!ARROWS[event.key]) return;
    const tabs = all("[role=tab]", tab.closest("[role=tablist]"));
    const next = tabs.at((tabs.indexOf(tab) + ARROWS[event.key]) % tabs.length);
    choose(next);
    next.focus();
  });

  on("click", "[data-open]", (button) => document.getElementById(button.dataset.open).showModal());
  on("click", "button[data-close]:not([data-tap])", (button) => button.closest("dialog").close());
  on("click", "dialog", (dialog, { target, clientY }) => {
    if (target === dialog && clientY < dialog.getBoundingClientRect().top) dialog.close();
  });
}
