// Puts each page from the server in place of the last, keeping the focus and whatever is open.

import { tick } from "./clock.js";
import { follow, reconnect } from "./connection.js";
import { watchMenu } from "./menu.js";
import { isOwnState, restorePieces, watchPieces } from "./pieces.js";
import { rememberTaps, watchTaps } from "./taps.js";
import { greetTelegram, inTelegram, openLink, post } from "./telegram.js";
import { Idiomorph } from "./vendor/idiomorph-0.8.0.js";

const table = document.getElementById("table");
const stylesheets = new Map();
const pictures = new Map();

function loadStylesheet(href) {
  if (!stylesheets.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    stylesheets.set(href, new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject })));
    stylesheets.get(href).catch(() => stylesheets.delete(href));
    document.head.append(link);
  }
  return stylesheets.get(href);
}

async function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html").getElementById("page");
  const files = (names) => names.split(" ").filter(Boolean).map((name) => `/table/static/${name}`);
  await Promise.all([
    ...files(page.dataset.stylesheets).map(loadStylesheet),
    ...files(page.dataset.scripts).map((file) => import(file)),
  ]);
  for (const src of page.dataset.pictures.split(" ").filter(Boolean)) {
    if (!pictures.has(src)) pictures.set(src, Object.assign(new Image(), { src }));
  }
  // Of this match. A guest's page and the big screen go on to the next.
  const first = page.dataset.code !== table.firstElementChild.dataset.code;
  if (page.dataset.state !== table.firstElementChild.dataset.state) scrollTo(0, 0);
  const [showTaps, hadFocus] = [rememberTaps(), table.contains(document.activeElement)];
  document.documentElement.lang = page.lang;
  Idiomorph.morph(table.firstElementChild, page, {
    callbacks: {
      beforeAttributeUpdated: (name, element) => !isOwnState(name, element),
      beforeNodeMorphed: (old, fresh) => !(old.dataset?.keep && old.dataset.keep === fresh.dataset?.keep),
    },
  });
  // The control that had the focus is gone. Without this, the keyboard would start from the top.
  if (hadFocus && !table.contains(document.activeElement)) table.querySelector("main").focus({ preventScroll: true });
  document.title = table.querySelector("h1").textContent;
  showTaps();
  restorePieces({ first });
  tick();
  document.dispatchEvent(new CustomEvent("table:drawn", { detail: { first } }));
}

function report(state) {
  if (document.body.dataset.connection === state) return;
  document.body.dataset.connection = state;
  document.getElementById("offline").textContent = state === "offline" ? table.firstElementChild.dataset.offline : "";
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[target=_blank]");
  if (link && inTelegram) {
    event.preventDefault();
    openLink(link.href);
  }
  if (event.target.closest("[data-exit]")) post("web_app_close");
  if (event.target.closest("[data-reconnect]")) reconnect();
});

greetTelegram();
watchMenu();
watchPieces();
watchTaps();
setInterval(tick, 250);
follow(show, report);
