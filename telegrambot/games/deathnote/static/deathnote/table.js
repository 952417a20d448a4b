// Death Note's page: the sheet that a seat opens. It knows nothing of the viewer's character.

import { send, toast } from "../web/taps.js";
import { haptic } from "../web/telegram.js";
import { showForgery } from "./forgery.js";
import { mark, showNotepad } from "./notepad.js";

// The second half of a double tap on a seat must not press whatever has risen under the finger.
const SETTLE_MS = 450;
// Anything shorter was meant as a tap.
const HOLD_MS = 250;
// On a phone, what somebody says floats over the news. It leaves this long to read them first.
const READING_MS = 6000;

const one = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
let seat = null;
let openedAt = 0;
let shownNews;
let newsAt = 0;

function fillSheet(sheet) {
  const { me, accuses } = one("#drawing").dataset;
  const place = one(`#felt .seat[data-seat="${seat}"]`);
  const facts = {
    me: seat === me,
    other: seat !== me,
    "in-play": !place.matches(".out"),
    free: !place.matches(".confined"),
    accused: seat === accuses,
    unaccused: seat !== accuses,
  };
  for (const part of all("[data-if]", sheet)) part.hidden = !part.dataset.if.split(" ").every((fact) => facts[fact]);
  one("#seat-name").textContent = place.querySelector("bdi").textContent;
  one("#seat-stances").innerHTML = one(`[data-stances="${seat}"]`)?.innerHTML ?? "";
  if (one("#sheet-note")) one("#sheet-note").innerHTML = one("#held-note").innerHTML;
}

function openSheet(place) {
  const sheet = one(".seat-sheet");
  if (!sheet) return;
  [seat, openedAt] = [place.dataset.seat, performance.now()];
  fillSheet(sheet);
  sheet.showModal();
  haptic("selection");
}

function actOnSeat(button) {
  // The name leaves the screen at once, and no focus ring stays on its seat.
  button.closest("dialog").close();
  if (button.matches("[data-mark]")) mark(seat, button);
  else send(`${button.dataset.atSeat}:${seat}`);
  if (!button.matches("[data-at-seat^='say']")) one("#hold-note")?.focus({ preventScroll: true });
}

function decorate() {
  const me = one("#drawing")?.dataset.me;
  for (const place of all("#felt [data-seat]")) place.classList.toggle("me", place.dataset.seat === me);
  showForgery();
  showNotepad();
  const sheet = one(".seat-sheet[open]");
  if (sheet) fillSheet(sheet);
  const news = one(".bulletin")?.dataset.once;
  if (news !== shownNews) {
    [shownNews, newsAt] = [news, performance.now()];
    scrollTo(0, 0);
  }
  if (performance.now() - newsAt < READING_MS) one("#overheard")?.removeAttribute("data-playing");
}

function explainHolding({ target, timeStamp }) {
  const holds = target.closest?.("#holds");
  if (!holds) return;
  if (target.id === "hold-notepad") one("#felt").scrollIntoView({ block: "nearest" });
  const released = (event) => {
    if (event.timeStamp - timeStamp < HOLD_MS) toast(holds.dataset.hint);
  };
  addEventListener("pointerup", released, { once: true });
}

/** Words that were refused or never sent stay, to be tried again. */
function clearSpokenWords({ target }) {
  if (!target.closest("#open-speech")) return;
  const words = one("#words");
  if (words.value.trim().split(/\s+/).join(" ") === one("#speeches blockquote")?.textContent) words.value = "";
}

document.addEventListener(
  "click",
  (event) => {
    const { target, detail } = event;
    if (detail && target.closest(".seat-sheet") && performance.now() - openedAt < SETTLE_MS) {
      event.stopPropagation();
    } else if (target.closest("[data-at-seat], [data-mark]")) {
      actOnSeat(target.closest("button"));
    } else if (target.closest("#felt [data-seat]")) {
      openSheet(target.closest("[data-seat]"));
    }
  },
  { capture: true },
);
document.addEventListener("pointerdown", explainHolding);
document.addEventListener("click", clearSpokenWords);
document.addEventListener("table:drawn", decorate);
