// The Phantom's page: the cover on the hand. Its state is on the body, which no drawing touches.

import { haptic } from "../web/telegram.js";
import "./reveal.js";

const KEY = "sasin.phantom.covered";

function remembered() {
  try {
    return localStorage.getItem(KEY) === "true";
  } catch {
    return false;
  }
}

function remember() {
  try {
    localStorage.setItem(KEY, covered);
  } catch {
    // Where a framed page has no storage, the cover lasts until a reload.
  }
}

let covered = remembered();

function showCover() {
  document.body.toggleAttribute("data-covered", covered);
  document.getElementById("cover")?.setAttribute("aria-pressed", covered);
  // Three clues that all work would show a neighbour the Phantom, so under the cover all look alike.
  for (const clue of document.querySelectorAll("[data-false]")) clue.disabled = !covered;
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#cover")) return;
  covered = !covered;
  remember();
  haptic("selection");
  showCover();
});
document.addEventListener("table:drawn", showCover);
showCover();
