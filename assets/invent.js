// The form for a game of one's own. After each change the server, which knows the rules, sends the page anew.

import { patch } from "./patch.js";

/** In milliseconds: how long to wait for more typing, and for the server. */
const PAUSE = 150;
const GONE = 8000;

const form = /** @type {HTMLFormElement} */ (document.getElementById("invention"));
const trouble = /** @type {HTMLElement} */ (document.querySelector("#trouble p"));
/** The timer of the newest change. An answer to an older one is dropped. */
let newest = 0;

async function refresh() {
  const change = newest;
  const address = `?${new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]))}`;
  history.replaceState(null, "", address);
  const html = await fetch(address, { signal: AbortSignal.timeout(GONE) })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (change !== newest) return;
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(form.id);
  trouble.hidden = fresh !== null;
  if (!fresh) return;
  patch(form, fresh);
  form.ariaBusy = null;
}

function changed() {
  form.ariaBusy = "true";
  clearTimeout(newest);
  newest = setTimeout(refresh, PAUSE);
}

form.addEventListener("input", changed);
form.addEventListener("submit", (event) => (event.preventDefault(), changed()));
document.getElementById("retry")?.addEventListener("click", changed);
