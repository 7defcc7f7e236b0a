// Steps through a game. It is no module, because browsers load none from `file:`.
"use strict";

/**
 * The squares that differ from the frame before, each with its piece and marks; the lines over the board; the arrows, each with its class; a note.
 * @typedef {[[number, string, string][], string[], [string, string][], string]} Frame
 */

/**
 * @param {string} kind
 * @param {string} className
 * @param {string} points
 */
function shape(kind, className, points) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", kind);
  element.setAttribute("class", className);
  element.setAttribute("points", points);
  return element;
}

/** @param {HTMLElement} replay */
function bringToLife(replay) {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (replay.querySelector(selector));
  /** @type {Frame[]} */
  const frames = JSON.parse(part("script").textContent ?? "[]");
  const [board, score, last] = [part(".squares"), part(".score"), frames.length - 1];
  /** The step that leads to each frame but the first. */
  const steps = [...score.querySelectorAll("a")];
  let current = last;

  /** @param {number} frame */
  function draw(frame) {
    /** @type {[string, string][]} */
    const squares = [];
    for (const [changes] of frames.slice(0, frame + 1)) {
      for (const [at, piece, marks] of changes) squares[at] = [piece, marks];
    }
    /** @type {Record<string, string[]>} */
    const standing = { w: [], b: [] };
    squares.forEach(([piece, marks], at) => {
      board.children[at].className = marks;
      board.children[at].children[0].className = piece;
      standing[piece[0]]?.push(piece[1].replace("P", "") + "abcdefgh"[at % 8] + (8 - (at >> 3)));
    });
    board.ariaLabel = (replay.dataset.label ?? "").replace(/\{(.)\}/g, (_, side) => standing[side].join(", "));
    const lines = frames[frame][1].map((points) => shape("polyline", "", points));
    part("svg").replaceChildren(...lines, ...frames[frame][2].map((arrow) => shape("polygon", ...arrow)));
  }

  /** @param {number} frame */
  function show(frame) {
    steps[current - 1]?.removeAttribute("aria-current");
    current = Math.max(0, Math.min(frame, last));
    draw(current);
    const step = steps.at(current - 1);
    const turn = current > 0 ? [...(step?.parentElement?.children ?? [])] : [];
    part(".note b").textContent = turn.slice(0, turn.findIndex((it) => it === step) + 1).map((it) => it.textContent).join("");
    part(".note span").textContent = frames[current][3];
    if (current > 0) step?.setAttribute("aria-current", "step");
    // Only the score scrolls, so that the board stays in sight.
    score.scrollTop = current > 0 && step ? step.offsetTop - score.clientHeight / 2 : 0;
  }

  /** @param {number} frame */
  function go(frame) {
    show(frame);
    history.replaceState(null, "", steps[current - 1]?.hash ?? "#t0");
    showBoard();
  }

  function showBoard() {
    part(".board").scrollIntoView({ block: "nearest" });
  }

  function followLink() {
    const link = location.hash || replay.dataset.opensAt;
    const frame = steps.findLastIndex((step) => step.hash === link) + 1;
    show(frame > 0 || link === "#t0" ? frame : last);
    // The browser scrolls to the turn in the score.
    if (frame > 0) requestAnimationFrame(showBoard);
  }

  /** @type {Record<string, () => void>} */
  const controls = {
    first: () => go(0),
    previous: () => go(current - 1),
    next: () => go(current + 1),
    last: () => go(last),
    flip: () => part(".board").classList.toggle("flipped"),
  };
  /** @type {Record<string, string>} */
  const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last", f: "flip" };

  part(".controls").hidden = false;
  for (const button of replay.querySelectorAll("button")) button.addEventListener("click", controls[button.name]);
  steps.forEach((step, index) =>
    step.addEventListener("click", (event) => {
      event.preventDefault();
      go(index + 1);
    }),
  );
  ("subject" in replay.dataset ? document.body : replay).addEventListener("keydown", (event) => {
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    controls[keys[event.key]]();
  });
  for (const event of ["load", "hashchange"]) window.addEventListener(event, followLink);
  followLink();
}

for (const replay of document.querySelectorAll(".replay")) bringToLife(/** @type {HTMLElement} */ (replay));
