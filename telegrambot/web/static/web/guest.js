// A guest's side of the door: keeps their token, and takes their seat again in a rematch.

import { authorize, chooseLanguage, reconnect, restart } from "./connection.js";
import { keep, recall } from "./kept.js";
import { send } from "./taps.js";

const POLL_MS = 5000;

let pollTimer = 0;

function introduce() {
  authorize(recall("token") && `guest ${recall("token")}`);
  chooseLanguage(recall("language"));
}

document.addEventListener("table:answered", ({ detail: { tap, ok, token, forgotten } }) => {
  if (token || forgotten) {
    keep("token", token);
    keep("lobby", "");
  }
  if (ok && tap.startsWith("guest:language:")) keep("language", tap.split(":")[2]);
  introduce();
  if (token || forgotten) restart();
  // The door has no stream, so it is fetched again.
  else reconnect();
});

document.addEventListener("click", (event) => {
  const language = event.target.closest("[data-language]")?.dataset.language;
  if (!language) return;
  keep("language", language);
  introduce();
  restart();
});

document.addEventListener("table:drawn", () => {
  clearTimeout(pollTimer);
  if (document.querySelector("[data-poll]")) pollTimer = setTimeout(reconnect, POLL_MS);
  // Once for each lobby, so that somebody who leaves it is not seated again.
  const lobby = document.querySelector("[data-lobby]")?.dataset;
  if (lobby && lobby.lobby !== recall("lobby")) {
    keep("lobby", lobby.lobby);
    if (!("inside" in lobby)) send("guest:enter");
  }
});

introduce();
