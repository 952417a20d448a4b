// The panel works without this. It adds the theme choice, local times, confirmations and live progress.
const YEAR = 365 * 24 * 3600;

function cookie(name) {
  const found = document.cookie.split("; ").find((pair) => pair.startsWith(`${name}=`));
  return found && decodeURIComponent(found.slice(name.length + 1));
}

function remember(name, value) {
  document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${YEAR}; samesite=lax`;
}

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone && cookie("zone") !== zone) remember("zone", zone);

for (const choice of document.querySelectorAll("[data-theme-choice]")) {
  choice.value = document.documentElement.dataset.theme ?? "";
  choice.addEventListener("change", () => {
    document.documentElement.dataset.theme = choice.value;
    remember("theme", choice.value);
  });
}

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// The server answers a form's second click like its first. A download would come twice.
for (const link of document.querySelectorAll("[data-download]")) {
  link.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
}

const account = document.querySelector(".account");
document.addEventListener("click", (event) => {
  if (account && !account.contains(event.target)) account.open = false;
});

// On a phone the sections scroll sideways.
const current = document.querySelector(".side [aria-current=page]");
if (current) current.parentElement.scrollLeft = current.offsetLeft - innerWidth / 3;

// A part that shows progress is fetched again, unless somebody is using it.
for (const part of document.querySelectorAll("[data-refresh]")) {
  setInterval(async () => {
    if (document.hidden || !("refresh" in part.dataset)) return;
    const response = await fetch(location.href).catch(() => null);
    if (!response?.ok) return;
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById(part.id);
    if (!fresh || part.contains(document.activeElement)) return;
    part.replaceChildren(...fresh.childNodes);
    part.toggleAttribute("data-refresh", "refresh" in fresh.dataset);
  }, 5000);
}
