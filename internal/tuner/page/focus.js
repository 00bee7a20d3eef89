// Keeps the keyboard's place when an action rebuilds or hides the control that has the focus.

/** @typedef {{element: HTMLElement, around: {parent: HTMLElement, index: number}[]}} Place */

/** @param {HTMLElement} element */
const usable = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.matches(":disabled");

/**
 * controlsIn lists what Tab reaches inside an element.
 * @param {Element} parent
 */
export function controlsIn(parent) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll("button, input, select, textarea, summary"));
  return [...all].filter((element) => element.tabIndex >= 0 && usable(element));
}

/**
 * placeOf notes where a control stands in its row, its list and its pane.
 * @param {HTMLElement} element
 * @returns {Place}
 */
function placeOf(element) {
  const around = [];
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    if (parent.id) around.push({ parent, index: controlsIn(parent).indexOf(element) });
    if (parent.matches("main, nav, header, footer")) break;
  }
  return { element, around };
}

/**
 * twinOf is a removed control as it has been built again: the one with its id, or in its place in a row with its row's id.
 * @param {Place} place
 */
function twinOf({ element, around: [row] }) {
  const twin = document.getElementById(element.id);
  if (twin) return usable(twin) ? twin : undefined;
  const rebuilt = row && !row.parent.isConnected && document.getElementById(row.parent.id);
  return rebuilt ? controlsIn(rebuilt)[row.index] : undefined;
}

/**
 * successorOf is the same control, its rebuilt twin, or the control that has taken its place.
 * @param {Place} place
 */
function successorOf(place) {
  const twin = place.element.isConnected ? place.element : twinOf(place);
  if (twin && usable(twin)) return twin;
  for (const { parent, index } of place.around) {
    const controls = controlsIn(parent);
    if (controls.length) return controls[Math.min(Math.max(index, 0), controls.length - 1)];
  }
  return undefined;
}

export function keepFocus() {
  /** @type {Place | null} */
  let last = null;
  // An editor may empty a file before it writes it. The focus then goes back to this control, unless the artist has moved on.
  /** @type {Place | null} */
  let missed = null;
  const moveOn = () => {
    missed = null;
  };
  document.addEventListener("keydown", moveOn, { capture: true });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) last = placeOf(target);
  });
  document.addEventListener("pointerdown", ({ target }) => {
    moveOn();
    if (!(target instanceof Node && last?.element.contains(target))) last = null;
  });
  const restore = () => {
    const returned = missed && twinOf(missed);
    if (returned) {
      missed = null;
      returned.focus({ preventScroll: true });
    }
    if (!last) return;
    const lost = document.activeElement === document.body || (document.activeElement === last.element && !usable(last.element));
    if (!lost) return;
    if (!last.element.isConnected && !twinOf(last)) missed ??= last;
    successorOf(last)?.focus({ preventScroll: true });
  };
  new MutationObserver(restore).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class", "hidden", "disabled"] });
}
