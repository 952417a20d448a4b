// The big screen: fills whatever it is shown on, and tells what happens with sound.

import { authorize, chooseLanguage } from "./connection.js";
import { keep, recall } from "./kept.js";
import { isOn, play, speak, turnOff, turnOn } from "./sound.js";
import { launch } from "./telegram.js";

// The page is laid out for this size, and scaled.
const STAGE = { width: 1280, height: 720 };
// When several things happen at once, only the first of these is heard.
const PRECEDENCE = ["result", "reveal", "death", "arrest", "quiet", "knock", "join", "card", "turn"];
// For a part that names no sound.
const BY_HAPTIC = { heavy: "reveal", medium: "turn", light: "card" };
const SPEAK_AFTER_MS = 1800;

let fresh = [];
let lastSecond = "";

function fit() {
  const scale = Math.min(innerWidth / STAGE.width, innerHeight / STAGE.height);
  document.documentElement.style.setProperty("--scale", scale);
  // Nobody scrolls a TV, so a game that is too tall is made smaller.
  const game = document.getElementById("game");
  const height = game?.firstElementChild?.offsetHeight;
  if (height) game.style.setProperty("--fit", Math.min(1, game.clientHeight / height));
}

const showSound = () => document.getElementById("sound")?.setAttribute("aria-pressed", isOn());

function tellWhatIsNew() {
  const parts = fresh.filter((part) => part.getClientRects().length);
  // A game may hide the result until it has told its last move.
  fresh = fresh.filter((part) => part.id === "result" && part.isConnected && !parts.includes(part));
  const cues = parts.map(({ dataset }) => dataset.sound ?? BY_HAPTIC[dataset.haptic]);
  play(PRECEDENCE.find((cue) => cues.includes(cue)));
  // A reveal unfolds on the screen, and its words would give the end away.
  const spoken = parts.filter((part) => part.matches("#game :not([data-sound=reveal]), #result"));
  const words = spoken.flatMap((part) => [...part.querySelectorAll("[data-announce]")]).map((line) => line.textContent);
  if (words.length) setTimeout(speak, SPEAK_AFTER_MS, words.join(" "), document.documentElement.lang);
}

function tickLastSeconds() {
  const second = document.querySelector(".clock.urgent")?.textContent ?? "";
  if (second && second !== lastSecond && second !== "0:00") play("tick");
  lastSecond = second;
}

// Or the laptop would dim in the middle of a turn. Only a page on HTTPS or localhost may ask.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});

document.addEventListener("table:played", ({ target }) => fresh.push(target));
document.addEventListener("table:sound", ({ detail }) => play(detail));
document.addEventListener("table:drawn", () => {
  fit();
  showSound();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("#sound")) keep("muted", target.closest("[aria-pressed=true]") ? "1" : "");
  if (recall("muted")) turnOff();
  else turnOn(showSound);
  showSound();
  if (!target.closest("#fullscreen")) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
});

addEventListener("resize", fit);
// Another screen's link differs only in its fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", stayAwake);
document.documentElement.dataset.theme = "dark";
authorize(`screen ${launch.screen ?? ""}`);
chooseLanguage(new URLSearchParams(location.search).get("language"));
window.speechSynthesis?.getVoices(); // The first call only begins to load them.
// A game's script keeps on the body which of its parts are shown.
new MutationObserver(fit).observe(document.body, { attributes: true });
setInterval(tellWhatIsNew, 100);
setInterval(tickLastSeconds, 100);
stayAwake();
fit();
