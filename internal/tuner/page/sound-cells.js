// Boxes for the numbers of a sound's lists, tables and curves.

import { button, setUsable } from "./dom.js";
import { make, textBox } from "./elements.js";
import { scaleOf, stepByArrows } from "./scale.js";

/** @import {Control, Form, Spec} from "./types.js" */

/**
 * What a control can do to its key.
 * @typedef {object} Edits
 * @property {(first: number, typed: string[], dragging?: boolean) => void} setNumbers counts through all rows
 * @property {(value: unknown) => void} setValue null removes the key
 */

/** @param {Spec} spec */
export const rangeText = ({ Min, Max, Unit }) => `${Min} to ${Max} ${Unit}`.trim();

/**
 * @param {string} label
 * @param {Spec} spec
 * @param {(typed: string, dragging: boolean) => void} change
 * @returns {HTMLInputElement & {show: (value: string) => void}}
 */
export function cellBox(label, spec, change) {
  const box = textBox({ ariaLabel: label, title: rangeText(spec), className: "cell" }, (/** @type {string} */ typed) => change(typed, false));
  stepByArrows(box, box, scaleOf({ min: spec.Min, max: spec.Max, fine: spec.Min === 0 ? 1 : 0 }), change);
  return box;
}

/**
 * cells edits a list of numbers, or of rows of them.
 * @param {string} key
 * @param {Form} form
 * @param {unknown[]} first gives the number of items
 * @param {Edits} edits
 * @returns {Control<unknown[]>}
 */
export function cells(key, form, first, edits) {
  const { Columns: columns } = form;
  let items = first;
  const boxes = items.flat().map((_, i) => {
    const spec = columns[i % columns.length];
    const label = columns.length > 1 ? `${key} ${Math.floor(i / columns.length) + 1}, ${spec.Name}` : `${key} ${i + 1}`;
    return cellBox(label, spec, (typed, dragging) => edits.setNumbers(i, [typed], dragging));
  });
  const groups = items.map((_, row) => {
    const remove = button("×", "Remove this one", () => items.length > 1 && edits.setValue(items.toSpliced(row, 1)), { className: "quiet" });
    remove.ariaLabel = `Remove ${key} ${row + 1}`;
    setUsable(remove, items.length > 1);
    return make("span", { className: "item" }, ...boxes.slice(row * columns.length, (row + 1) * columns.length), remove);
  });
  const room = !form.MostRows || items.length < form.MostRows;
  const add = button("Add", room ? "Add another like the last" : `It can have ${form.MostRows}`,
    () => room && edits.setValue([...items, items.at(-1) ?? columns[0].Default]), { className: "add" });
  setUsable(add, room);
  const ranges = columns.map((spec) => (columns.length > 1 ? `${spec.Name} ${rangeText(spec)}` : rangeText(spec))).join(" · ");
  return {
    element: make("div", { className: "cells" }, make("small", {}, ranges), ...groups, add),
    show(value) {
      items = value;
      value.flat().forEach((x, i) => boxes[i].show(String(x)));
    },
  };
}
