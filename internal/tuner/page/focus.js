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
 * successorOf is the same control, its rebuilt twin, or the control that has taken its place.
 * @param {Place} place
 */
function successorOf({ element, around }) {
  const twin = element.isConnected ? element : document.getElementById(element.id);
  if (twin && usable(twin)) return twin;
  for (const { parent, index } of around) {
    const controls = controlsIn(parent);
    if (controls.length) return controls[Math.min(Math.max(index, 0), controls.length - 1)];
  }
  return undefined;
}

export function keepFocus() {
  /** @type {Place | null} */
  let last = null;
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) last = placeOf(target);
  });
  document.addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Node && last?.element.contains(target))) last = null;
  });
  const restore = () => {
    if (!last) return;
    const lost = document.activeElement === document.body || (document.activeElement === last.element && !usable(last.element));
    if (lost) successorOf(last)?.focus({ preventScroll: true });
  };
  new MutationObserver(restore).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class", "hidden", "disabled"] });
}
