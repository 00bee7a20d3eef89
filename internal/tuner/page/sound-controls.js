// The control for each shape of value in a sound's file.

import { CurveEditor, usualEnd } from "./curve.js";
import { button, titleOf } from "./dom.js";
import { make, number, textBox } from "./elements.js";
import { cells } from "./sound-cells.js";

/** @import {Control, Form, KeyHelp, Spec} from "./types.js" */
/** @import {Edits} from "./sound-cells.js" */

/**
 * listOf is a list's items, or else the value alone.
 * @param {unknown} value
 * @returns {unknown[]}
 */
export const listOf = (value) => (Array.isArray(value) ? value : [value]);

/**
 * fits reports whether a control can show a value. A text editor may have written anything.
 * @param {Form} form
 * @param {unknown} value
 */
export function fits(form, value) {
  const items = listOf(value);
  /** @param {unknown} item */
  const isNumber = (item) => typeof item === "number";
  /** @param {unknown} item */
  const isRow = (item) => Array.isArray(item) && item.length === form.Columns.length && item.every(isNumber);
  switch (form.Shape) {
    case "number":
    case "whole":
      return !Array.isArray(value);
    case "range":
      return (items.length === 1 || items.length === 2) && !items.some(Array.isArray);
    case "list":
      return items.every(isNumber);
    case "rows":
    case "curve":
      return items.length > 0 && items.every(isRow);
    default:
      return true;
  }
}

/**
 * firstValue is what a key starts with when it is added.
 * @param {Form} form
 */
export function firstValue({ Shape, Columns, Choices }) {
  switch (Shape) {
    case "flag":
      return true;
    case "choice":
    case "samples":
      return Choices[0];
    case "list":
      return [Columns[0].Default];
    case "rows":
      return [Columns.map((spec) => spec.Default)];
    case "curve":
      return [[Columns[0].Min, 1], [usualEnd(Columns[0]), 1]];
    default:
      return Columns[0].Default;
  }
}

/**
 * slider spans a number's whole range.
 * @param {string} label
 * @param {Spec} spec
 * @param {{fine?: number, whole?: boolean}} feel
 * @param {(typed: string, dragging: boolean) => void} change
 * @returns {Control<string>}
 */
export function slider(label, spec, { fine, whole }, change) {
  return number({ label, min: spec.Min, max: spec.Max, unit: spec.Unit, whole, fine }, change);
}

/**
 * @param {string} key
 * @param {Form} form
 * @param {KeyHelp} help
 * @param {unknown} value must fit the form
 * @param {Edits} edits
 * @returns {Control<unknown>}
 */
export function controlFor(key, form, help, value, edits) {
  switch (form.Shape) {
    case "flag":
      return flag(key, edits);
    case "choice":
    case "samples":
      return choice(key, form, edits);
    case "list":
    case "rows": {
      const control = cells(key, form, listOf(value), edits);
      return { element: control.element, show: (next) => control.show(listOf(next)) };
    }
    case "curve": {
      const editor = new CurveEditor(key, form.Columns, edits);
      return { element: editor.element, show: (next) => editor.show(/** @type {number[][]} */ (next)), mark: (x) => editor.mark(x) };
    }
    default:
      return ends(key, form, help, listOf(value).length, edits);
  }
}

/**
 * ends is a slider for a number, or one for each end of a range.
 * @param {string} key
 * @param {Form} form
 * @param {KeyHelp} help
 * @param {number} count
 * @param {Edits} edits
 * @returns {Control<unknown>}
 */
function ends(key, form, help, count, edits) {
  const labels = count === 1 ? [key] : [`${key}, from`, `${key}, to`];
  const feel = { fine: help.fine, whole: form.Shape === "whole" };
  const sliders = labels.map((label, end) => slider(label, form.Columns[0], feel, (typed, dragging) => edits.setNumbers(end, [typed], dragging)));
  return {
    element: make("div", { className: count === 1 ? "ends" : "ends two" }, ...sliders.map((control) => control.element)),
    show: (value) => listOf(value).forEach((x, end) => sliders[end].show(String(x))),
  };
}

/**
 * @param {string} key
 * @param {Edits} edits
 * @returns {Control<unknown>}
 */
function flag(key, edits) {
  const box = make("input", { type: "checkbox", ariaLabel: key, onchange: () => edits.setValue(box.checked) });
  return {
    element: make("div", { className: "control" }, box),
    show(value) {
      box.checked = value === true;
    },
  };
}

/**
 * choice has a button for each word, and for a source also a box for the names of samples.
 * @param {string} key
 * @param {Form} form
 * @param {Edits} edits
 * @returns {Control<unknown>}
 */
function choice(key, form, edits) {
  const buttons = form.Choices.map((word) => button(titleOf(word), `${key} = "${word}"`, () => edits.setValue(word)));
  const samples = textBox({ ariaLabel: "samples", placeholder: "or drip.wav, drop.ogg", className: "samples" }, (/** @type {string} */ typed) => {
    const files = typed.split(",").map((name) => name.trim()).filter(Boolean);
    if (files.length) edits.setValue(files.length === 1 ? files[0] : files);
  });
  return {
    element: make("div", { className: "control choices", role: "group", ariaLabel: key }, ...buttons, form.Shape === "samples" && samples),
    show(value) {
      const chosen = form.Choices.indexOf(String(value).toLowerCase());
      buttons.forEach((element, i) => element.setAttribute("aria-pressed", String(i === chosen)));
      samples.show(chosen < 0 ? listOf(value).join(", ") : "");
    },
  };
}
