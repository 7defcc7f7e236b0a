// A board to play on. Each step goes to the server, which knows the rules and sends the panel anew.

import { keep, key, opened } from "./address.js";
import { patch } from "./patch.js";
import { Squares } from "./squares.js";

/** In milliseconds: when to say that the server is slow, and when to give up. */
const SLOW = 1200;
const GONE = 8000;
/** @type {Record<number, string>} The refusals that no second try would mend. */
const FINAL = { 404: "missing", 413: "too-long" };

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const fieldsOf = (id) => [...new FormData(/** @type {HTMLFormElement | null} */ (element(id)) ?? undefined)];
/** @param {Element | null} it */
const isShown = (it) => it !== null && !it.closest("[hidden]");
/** Draws a position of Chess960, and varies the house's play. */
const newSeed = () => String(Math.floor(Math.random() * 2 ** 32));

const panel = element("panel");
/** @type {(() => void)[]} What was done while an answer was awaited, in its order. */
const queue = [];
/** @type {Squares | null} */
let squares = null;
/** The last answer. */
let html = "";

/** @param {Iterable<[string, FormDataEntryValue]>} more */
function withState(more = []) {
  const fields = new URLSearchParams();
  const state = element("kept") ? fieldsOf("kept") : opened;
  for (const [name, value] of [...state, ...fieldsOf("settings"), ...more]) fields.set(name, String(value));
  return fields;
}

/** @param {string} [state] */
function report(state) {
  for (const line of element("trouble").querySelectorAll("p")) line.hidden = line.dataset.state !== state;
}

/** @param {[string, FormDataEntryValue][]} action */
function act(action) {
  if (panel.ariaBusy) return void queue.push(() => act(action));
  // The key travels in the body, so that no log gets it.
  const body = withState([...action, ["key", key]]);
  if (!body.has("seed") || body.get("action") === "reset") body.set("seed", newSeed());
  panel.ariaBusy = "true";
  squares?.wait();
  ask(body);
}

/** @param {URLSearchParams} body */
async function ask(body) {
  const timer = setTimeout(report, SLOW, "slow");
  let trouble;
  try {
    const response = await fetch(location.pathname, { method: "POST", body, signal: AbortSignal.timeout(GONE) });
    if (response.ok) html = await response.text();
    else trouble = FINAL[response.status] ?? "gone";
  } catch {
    trouble = "gone";
  }
  clearTimeout(timer);
  report(trouble);
  if (trouble === "gone") {
    element("retry").onclick = () => (report(), ask(body));
    return;
  }
  if (trouble) queue.length = 0;
  panel.ariaBusy = null;
  show(body.get("typed"));
  if (!trouble) keep(withState());
  for (const deed of queue.splice(0)) deed();
}

/** @param {string | null} typed The turn that this answers. */
function show(typed) {
  const hadFocus = panel.contains(document.activeElement);
  const fresh = document.createElement("template");
  // The server has escaped all text in it.
  fresh.innerHTML = html;
  patch(panel, fresh.content);
  element("announcement").textContent = [...panel.querySelectorAll("[data-announce]")].map((it) => it.textContent).join(" ");
  const board = /** @type {HTMLElement | null} */ (panel.querySelector(".squares"));
  if (!board) return;
  squares ??= new Squares(board, choose, (deed) => queue.push(deed));
  squares.offer(/** @type {HTMLButtonElement[]} */ ([...panel.querySelectorAll("button[data-to]")]));
  const field = /** @type {HTMLInputElement} */ (element("typed"));
  if (field.value === typed) field.value = field.defaultValue;
  const isRefused = element("fault").textContent !== "";
  // The last to be scrolled to wins, where the screen is too small for all.
  const wanted = isRefused ? [".stage", "#fault"] : ["#due", ".stage", ".heading"];
  if (hadFocus) for (const part of wanted) panel.querySelector(part)?.scrollIntoView({ block: "nearest" });
  if (hadFocus && !(panel.contains(document.activeElement) && isShown(document.activeElement))) {
    const send = /** @type {HTMLElement | null} */ (panel.querySelector(".send a"));
    (send ?? squares.entry).focus({ preventScroll: true });
  }
}

/**
 * Takes the one step that fits, or offers those that do, as for a promotion.
 * @param {HTMLButtonElement[]} steps
 */
function choose(steps) {
  const [isOpen, hadFocus] = [steps.length > 1, element("choosing").contains(document.activeElement)];
  const choices = (isOpen ? steps : []).map((step) => /** @type {HTMLElement} */ (step.cloneNode(true)));
  for (const choice of choices) choice.prepend(Object.assign(document.createElement("i"), { className: `piece ${choice.dataset.shows ?? ""}` }));
  element("choices").replaceChildren(...choices);
  [element("choosing").hidden, element("due").hidden] = [!isOpen, isOpen];
  if (isOpen) choices[0].focus();
  else if (hadFocus) squares?.entry.focus({ preventScroll: true });
  if (steps.length !== 1) return;
  squares?.show(steps[0].dataset);
  act([["step", steps[0].value]]);
}

function cancel() {
  squares?.letGo();
  choose([]);
}

panel.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (button?.dataset.to && !panel.ariaBusy) choose([button]);
  else act([...new FormData(/** @type {HTMLFormElement} */ (event.target), button)]);
});
panel.addEventListener("click", (event) => event.target === element("cancel") && cancel());
panel.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
window.addEventListener("online", () => isShown(element("retry")) && element("retry").click());
for (const select of document.querySelectorAll("select")) {
  select.value = [...select.options].find(({ value }) => value === opened.get(select.name))?.value ?? select.value;
  select.addEventListener("change", () => act([]));
}
act([]);
