// Turns taps, drags and keys on a board into a choice among the buttons of the legal steps. It knows no rule.

/** How far a pointer must go before it drags. */
const DRAG_PIXELS = 8;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null}
 */
function squareAt(target) {
  return target instanceof Element ? target.closest("[data-square]") : null;
}

/** @param {HTMLElement} square */
const pieceOn = (square) => /** @type {HTMLElement} */ (square.children[0]);

export class Squares {
  /** @type {HTMLElement | null} */
  #selected = null;
  /** @type {{ square: HTMLElement, x: number, y: number, isDragged: boolean } | null} */
  #held = null;
  /** @type {HTMLButtonElement[] | null} The legal steps, unless the server has yet to say which they are. */
  #steps = null;
  /** @type {HTMLElement | null} */
  #entry = null;
  #squares;
  #choose;
  #later;

  /**
   * @param {HTMLElement} board
   * @param {(steps: HTMLButtonElement[]) => void} choose Gets the steps that fit what was tapped.
   * @param {(deed: () => void) => void} later Gets what is to be done again once the steps are known.
   */
  constructor(board, choose, later) {
    this.#squares = [...board.querySelectorAll("button")];
    this.#choose = choose;
    this.#later = later;
    board.addEventListener("click", (event) => this.#tap(squareAt(event.target)));
    board.addEventListener("keydown", (event) => this.#press(event, board.closest(".flipped") ? -1 : 1));
    board.addEventListener("pointerdown", (event) => this.#hold(event));
    board.addEventListener("pointermove", (event) => this.#drag(event, board));
    board.addEventListener("pointerup", (event) => this.#drop(document.elementFromPoint(event.clientX, event.clientY)));
    board.addEventListener("pointercancel", () => this.#drop(null));
  }

  /** The board's stop for the tab key: the square that was last used, or else one with a step. */
  get entry() {
    const first = this.#steps?.[0]?.dataset;
    return this.#entry ?? this.#named(first?.from ?? first?.to) ?? this.#squares[0];
  }

  /** @param {HTMLButtonElement[]} steps Each has `data-to`, and `data-from` unless one tap makes it. */
  offer(steps) {
    this.#steps = steps;
    this.#select(null);
    this.#enter(this.#entry);
  }

  /** Until the next `offer`, any piece can be moved, and each tap is kept for later. */
  wait() {
    this.#steps = null;
    this.#select(null);
  }

  letGo() {
    if (!this.#steps) this.#later(() => this.letGo());
    this.#select(null);
  }

  /**
   * Shows a step before the server has answered.
   * @param {DOMStringMap} step
   */
  show({ from, to, shows }) {
    const [start, end] = [this.#named(from), this.#named(to)];
    for (const square of [start, end]) square?.classList.add("marked");
    this.#enter(end ?? null);
    if (shows === undefined) return;
    if (start) pieceOn(start).className = "";
    if (end) pieceOn(end).className = shows;
  }

  /** @param {string | undefined} name */
  #named(name) {
    return this.#squares.find((square) => square.dataset.square === name);
  }

  /** @param {HTMLElement | null} entry */
  #enter(entry) {
    this.#entry = entry;
    const stop = this.entry;
    for (const square of this.#squares) square.tabIndex = square === stop ? 0 : -1;
  }

  /** @param {HTMLElement} square */
  #stepsTo(square) {
    const from = this.#selected?.dataset.square;
    return this.#steps?.filter(({ dataset }) => dataset.to === square.dataset.square && dataset.from === from) ?? [];
  }

  /** @param {HTMLElement | null} selected */
  #select(selected) {
    const dragged = this.#held?.isDragged ? this.#held.square : null;
    this.#selected = selected ?? dragged;
    for (const square of this.#squares) {
      const [steps, isOccupied] = [this.#stepsTo(square), Boolean(pieceOn(square).className)];
      square.classList.toggle("movable", this.#steps?.some(({ dataset }) => dataset.from === square.dataset.square) ?? isOccupied);
      square.classList.toggle("selected", square === this.#selected);
      square.classList.toggle("dragged", square === dragged);
      square.classList.toggle("target", steps.length > 0 && !isOccupied);
      square.classList.toggle("capture", steps.length > 0 && isOccupied);
      square.ariaPressed = square === this.#selected ? "true" : null;
      square.ariaDescription = steps.map((step) => step.textContent).join(", ") || null;
    }
  }

  /** @param {HTMLElement | null} square */
  #tap(square) {
    if (!square) return;
    if (!this.#steps) this.#later(() => this.#tap(square));
    const [steps, from] = [this.#stepsTo(square), this.#selected];
    this.#enter(square);
    // A piece's class begins with its side.
    const isGuessed = from && !this.#steps && pieceOn(from).className[0] !== pieceOn(square).className[0];
    if (isGuessed) this.show({ from: from.dataset.square, to: square.dataset.square, shows: pieceOn(from).className });
    if (steps.length === 0) this.#select(!isGuessed && square !== from && square.matches(".movable") ? square : null);
    this.#choose(steps);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} direction -1 where Black is at the bottom.
   */
  #press(event, direction) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const at = this.#squares.findIndex((square) => square === event.target);
    const [column, row] = [at % 8, at >> 3].map((index, axis) => Math.max(0, Math.min(7, index + direction * ARROWS[event.key][axis])));
    this.#enter(this.#squares[8 * row + column]);
    this.entry.focus();
  }

  /** @param {PointerEvent} event */
  #hold(event) {
    const square = squareAt(event.target);
    this.#held = square?.matches(".movable") ? { square, x: event.clientX, y: event.clientY, isDragged: false } : null;
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} board
   */
  #drag(event, board) {
    const held = event.buttons > 0 ? this.#held : null;
    if (!held) return;
    const [x, y] = [event.clientX - held.x, event.clientY - held.y];
    if (!held.isDragged && Math.hypot(x, y) > DRAG_PIXELS) {
      held.isDragged = true;
      // The click that ends a drag then goes to the board, and taps no square.
      board.setPointerCapture(event.pointerId);
      this.#select(held.square);
    }
    if (held.isDragged) pieceOn(held.square).style.translate = `${x}px ${y}px`;
  }

  /** @param {Element | null} under */
  #drop(under) {
    const [held, square] = [this.#held, squareAt(under)];
    this.#held = null;
    if (!held?.isDragged) return;
    pieceOn(held.square).style.translate = "";
    this.letGo();
    this.#tap(held.square);
    if (square !== held.square) this.#tap(square);
  }
}
