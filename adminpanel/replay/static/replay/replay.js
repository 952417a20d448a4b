// Every step is a page of its own. This fetches it and swaps its parts in, so the browser only
// ever holds what the chosen viewer saw.
const root = document.getElementById("replay");
const slider = root.querySelector("[name=step]");
const viewer = root.querySelector("[name=as]");
const offline = root.querySelector("[data-offline]");
const live = "live" in root.dataset;
const MOST_KEPT = 60;

const pages = new Map();
let shown = new URL(root.dataset.address, location.href);
let wanted = shown;
let loading = false;

function at(changes) {
  const url = new URL(wanted);
  for (const [name, value] of Object.entries(changes)) url.searchParams.set(name, value);
  return url;
}

function stepBy(count) {
  const step = Number(wanted.searchParams.get("step")) + count;
  return at({ step: Math.min(Math.max(step, 1), Number(slider.max)) });
}

function load(url) {
  if (live || !pages.has(url.href)) {
    const page = fetch(url).then((response) => response.text());
    page.catch(() => pages.delete(url.href));
    if (pages.size >= MOST_KEPT) pages.delete(pages.keys().next().value);
    pages.set(url.href, page);
  }
  return pages.get(url.href);
}

// One request at a time: a dragged slider skips the steps that it has already passed.
async function go(url) {
  wanted = url;
  if (loading) return;
  loading = true;
  try {
    do {
      url = wanted;
      const page = new DOMParser().parseFromString(await load(url), "text/html");
      // Signed out, or the secrets have closed again: the page itself says which.
      if (!page.getElementById("replay")) return location.assign(url);
      show(page, url);
    } while (url !== wanted);
    if (!live) load(stepBy(1));
  } catch {
    wanted = shown;
    offline.hidden = false;
  } finally {
    loading = false;
    slider.value = shown.searchParams.get("step");
    viewer.value = shown.searchParams.get("as");
  }
}

function show(page, url) {
  const focused = document.activeElement?.id;
  for (const part of page.querySelectorAll("[data-part]")) {
    document.getElementById(part.id).replaceChildren(...part.childNodes);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  const fresh = page.querySelector("#replay [name=step]");
  const spoken = fresh.getAttribute("aria-valuetext");
  slider.max = fresh.max;
  slider.setAttribute("aria-valuetext", spoken);
  root.querySelector("[data-status]").textContent = spoken;
  offline.hidden = true;
  shown = url;
  centreChapter();
  try {
    history.replaceState(null, "", url);
  } catch {
    // Safari limits how often the address may change. The step's own link is still right.
  }
}

function centreChapter() {
  const chapter = root.querySelector("[aria-current=step]");
  const strip = chapter.parentElement;
  strip.scrollLeft = chapter.offsetLeft - (strip.clientWidth - chapter.clientWidth) / 2;
}

const modified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

root.addEventListener("click", async (event) => {
  const link = event.target.closest("a");
  if (!link || modified(event)) return;
  if ("go" in link.dataset) {
    event.preventDefault();
    go(link.dataset.by ? stepBy(Number(link.dataset.by)) : new URL(link.href));
  } else if (link.dataset.copy && navigator.clipboard) {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(link.href);
      link.lastElementChild.textContent = link.dataset.copy;
    } catch {
      location.assign(link.href);
    }
  }
});

slider.addEventListener("input", () => go(at({ step: slider.value })));
viewer.addEventListener("change", () => go(at({ as: viewer.value })));

document.addEventListener("keydown", (event) => {
  if (modified(event) || event.target.closest("input, select, textarea, .scroll")) return;
  // Elsewhere on the page, Home and End still scroll.
  const ends = event.target.closest(".deck") ? { Home: -Infinity, End: Infinity } : {};
  const count = { ArrowLeft: -1, ArrowRight: 1, ...ends }[event.key];
  if (!count) return;
  event.preventDefault();
  go(stepBy(count));
});

centreChapter();
