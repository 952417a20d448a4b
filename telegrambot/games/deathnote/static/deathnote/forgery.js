// Shows a forged card and note in place of the real ones, so that a photo of the table proves nothing.

import { postTap } from "../web/connection.js";
import { toast } from "../web/taps.js";

const FORGED_MS = 60_000;

const held = () => [...document.querySelectorAll("[data-secret]")];
const title = () => document.querySelector("h1").textContent;
let forged = null;
let real = {};
let timer = 0;

/** Call it after each drawing, which brings the real ones back. */
export function showForgery() {
  for (const peek of forged ? held() : []) {
    real[peek.dataset.secret] = peek.innerHTML;
    peek.innerHTML = forged[peek.dataset.secret];
  }
  // A new turn has a new note, which must not be mistaken.
  if (forged && forged.title !== title()) endOnceLetGo();
}

function endForgery() {
  clearTimeout(timer);
  for (const peek of forged ? held() : []) peek.innerHTML = real[peek.dataset.secret];
  [forged, real] = [null, {}];
}

function endOnceLetGo() {
  clearTimeout(timer);
  // Or the real card would appear before whoever is being shown the forgery.
  if (document.querySelector(".dn-peek:not([hidden])")) timer = setTimeout(endOnceLetGo, 1000);
  else endForgery();
}

async function forge(button) {
  const sheet = button.closest("dialog");
  try {
    const { ok, text } = await postTap(button.dataset.forge);
    if (!ok) return toast(text, "bad");
    endForgery();
    forged = { ...JSON.parse(text), title: title() };
    showForgery();
    timer = setTimeout(endOnceLetGo, FORGED_MS);
    sheet.close();
    toast(sheet.dataset.done);
  } catch {
    toast(document.getElementById("page").dataset.unconfirmed, "bad");
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-forge]")) forge(target.closest("[data-forge]"));
});
