// Counts each `[data-deadline]` down, by the server's clock.

import { serverNow } from "./connection.js";

const URGENT_SECONDS = 10;

export function tick() {
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    const left = Math.max(0, Math.ceil((clock.dataset.deadline - serverNow()) / 1000));
    const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
    const text = hours
      ? `${clock.dataset.hours.replace("#", hours)}\n${clock.dataset.minutes.replace("#", minutes)}`
      : `${minutes}:${String(left % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("long", hours > 0);
    clock.classList.toggle("urgent", left <= URGENT_SECONDS);
  }
}
