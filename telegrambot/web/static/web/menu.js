// The menu's pieces: the guide that is fetched when it is opened, links to copy, and the next match.

import { goTo } from "./connection.js";
import { toast } from "./taps.js";

async function fill(part) {
  if (!part || part.childElementCount) return;
  try {
    const response = await fetch(part.dataset.fetch, { credentials: "omit" });
    if (!response.ok) throw new Error(response.statusText);
    part.innerHTML = await response.text();
  } catch {
    toast(document.getElementById("page").dataset.offline, "bad");
  }
}

// Plain HTTP on a Wi-Fi has no `navigator.clipboard`, and nor has a frame.
function copy(button) {
  button.previousElementSibling.select();
  if (document.execCommand("copy")) toast(button.dataset.copy);
}

export function watchMenu() {
  document.addEventListener("click", ({ target }) => {
    const [opener, copier, way] = ["[data-open]", "[data-copy]", "[data-go]"].map((each) => target.closest(each));
    if (opener) fill(document.getElementById(opener.dataset.open).querySelector("[data-fetch]"));
    if (copier) copy(copier);
    if (way) goTo(way.dataset.go);
  });
  // A question that was left open must not lie in wait for the next tap.
  const fold = ({ target }) => target.querySelectorAll?.("details.ask").forEach((ask) => (ask.open = false));
  document.addEventListener("close", fold, true);
  document.addEventListener("table:drawn", () => {
    fill(document.querySelector("dialog[open] [data-fetch]"));
    document.querySelector("[data-go][data-now]")?.click();
  });
}
