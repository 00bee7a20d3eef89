// How a number lies along its slider, and how the arrow keys move it.

/**
 * @typedef {object} Range
 * @property {number} min
 * @property {number} max
 * @property {boolean} [whole]
 * @property {number} [fine] a range that starts at 0 is even below this, and goes by ratios above it
 */

/** @typedef {ReturnType<typeof scaleOf>} Scale */

/** A range whose ends are this many times apart goes by ratios. */
const widestEven = 16;

/** @param {number} x */
export const powerOfTenBelow = (x) => 10 ** Math.floor(Math.log10(x) + 1e-9);

/**
 * withoutNoise takes away what binary fractions add, as in 0.30000000000000004.
 * @param {number} x
 */
export const withoutNoise = (x) => Number(x.toFixed(9));

/** @param {Range} range */
export function scaleOf({ min, max, whole, fine }) {
  const span = max - min || 1;
  const knee = min > 0 && max / min >= widestEven ? min : (fine ?? 0);
  const ratios = knee ? Math.log1p(span / knee) : 0;
  /** @param {number} x */
  const clamp = (x) => Math.min(Math.max(withoutNoise(x), min), max);
  /** @param {number} x */
  const stepAt = (x) => (whole ? 1 : powerOfTenBelow(knee ? ((x - min + knee) * ratios) / 200 : span / 100));
  return {
    /** @param {number} x */
    toShare: (x) => (knee ? Math.log1p((clamp(x) - min) / knee) / ratios : (x - min) / span),
    /** @param {number} share of the slider's length */
    fromShare(share) {
      const x = min + (knee ? knee * Math.expm1(share * ratios) : share * span);
      if (share <= 0 || share >= 1) return clamp(x);
      return clamp(Math.round(x / stepAt(x)) * stepAt(x));
    },
    /**
     * @param {number} x
     * @param {number} steps
     */
    stepped: (x, steps) => clamp(x + steps * stepAt(clamp(x))),
  };
}

/**
 * stepsOf is how many steps a key asks for. Left and right belong to the caret in a text box.
 * @param {KeyboardEvent} event
 * @param {boolean} sideways
 */
function stepsOf(event, sideways) {
  /** @type {Record<string, number>} */
  const steps = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10, ...(sideways && { ArrowRight: 1, ArrowLeft: -1 }) };
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return 0;
  return (steps[event.key] ?? 0) * (event.shiftKey ? 10 : 1);
}

/**
 * stepByArrows lets the keys move the number in a box. Holding a key is one drag, and so one step to undo.
 * @param {HTMLInputElement} input the box itself, or its slider
 * @param {HTMLInputElement & {typed?: boolean, shown?: string}} box from textBox
 * @param {Scale} scale
 * @param {(value: string, dragging: boolean) => void} change
 */
export function stepByArrows(input, box, scale, change) {
  let held = false;
  input.addEventListener("keydown", (event) => {
    const steps = stepsOf(event, input !== box);
    if (!steps) return;
    event.preventDefault();
    const value = Number(box.value);
    if (box.value.trim() === "" || !Number.isFinite(value)) return;
    held = true;
    box.typed = false;
    box.value = String(scale.stepped(value, steps));
    box.shown = box.value;
    change(box.value, true);
  });
  const release = () => {
    if (held) change(box.value, false);
    held = false;
  };
  input.addEventListener("keyup", release);
  input.addEventListener("blur", release);
}
