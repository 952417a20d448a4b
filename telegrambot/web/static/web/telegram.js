// The few Mini App events that the table needs. It speaks them itself rather than load Telegram's
// script, so that the page asks no other host for anything, and opens as fast in any browser.

const root = document.documentElement;
const framed = window.parent !== window;
const COLOUR = /^#[0-9a-f]{6}$/i;
const SIDES = ["top", "right", "bottom", "left"];

/** What the page was opened with. It moves from the address to the history, to outlast a reload. */
export const launch = (() => {
  const given = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const kept = Object.keys(given).length ? given : (history.state?.launch ?? {});
  history.replaceState({ ...history.state, launch: kept }, "", location.pathname + location.search);
  return kept;
})();

export const inTelegram = Boolean(launch.tgWebAppData);

export function post(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (framed) {
    // Only Telegram and the playground may frame the page, and no event holds a secret.
    window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }
}

/** `kind` is light, medium, heavy, success, warning, error or selection. */
export function haptic(kind) {
  let feedback = { type: "impact", impact_style: kind };
  if (kind === "selection") feedback = { type: "selection_change" };
  if (["success", "warning", "error"].includes(kind)) feedback = { type: "notification", notification_type: kind };
  post("web_app_trigger_haptic_feedback", feedback);
}

export function openLink(address) {
  const url = new URL(address, location.href);
  if (!inTelegram) window.open(url, "_blank", "noreferrer");
  else if (url.hostname === "t.me") post("web_app_open_tg_link", { path_full: url.pathname + url.search });
  else post("web_app_open_link", { url: url.href });
}

function setTheme(theme) {
  const [page, surface] = [theme?.secondary_bg_color ?? theme?.bg_color, theme?.section_bg_color ?? theme?.bg_color];
  if (!COLOUR.test(page) || !COLOUR.test(surface)) return;
  const [red, green, blue] = surface.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  root.dataset.theme = 0.299 * red + 0.587 * green + 0.114 * blue < 128 ? "dark" : "light";
  // The text keeps our colours, because a theme's hint colour is often too faint to read.
  root.style.setProperty("--page", page);
  root.style.setProperty("--surface", surface);
  post("web_app_set_header_color", { color_key: theme.secondary_bg_color ? "secondary_bg_color" : "bg_color" });
  post("web_app_set_background_color", { color: page });
}

function setInsets(name, insets) {
  for (const side of SIDES) root.style.setProperty(`--${name}-${side}`, `${Number(insets?.[side]) || 0}px`);
}

function receiveEvent(type, data) {
  if (type === "theme_changed") setTheme(data?.theme_params);
  if (type === "safe_area_changed") setInsets("device", data);
  if (type === "content_safe_area_changed") setInsets("content", data);
  if (type === "reload_iframe") location.reload();
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function greetTelegram() {
  // Each native client calls one of these names.
  window.Telegram = { WebView: { receiveEvent } };
  window.TelegramGameProxy = { receiveEvent };
  window.TelegramGameProxy_receiveEvent = receiveEvent;
  addEventListener("message", ({ source, data }) => {
    const event = framed && source === window.parent && parsed(data);
    if (event) receiveEvent(event.eventType, event.eventData);
  });
  // A client that keeps the page can open it for somebody else by changing only the fragment.
  addEventListener("hashchange", () => location.reload());
  root.classList.toggle("in-telegram", inTelegram);
  if (framed) post("iframe_ready", { reload_supported: true });
  setTheme(parsed(launch.tgWebAppThemeParams));
  for (const request of ["ready", "expand", "request_theme", "request_safe_area", "request_content_safe_area"]) {
    post(`web_app_${request}`);
  }
  // Or a finger that slips while it holds a card would fold the table away.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}
