// A card for each layer of the open sound, with a row for each key in its file.

import { button, byId } from "./dom.js";
import { fill, make } from "./elements.js";
import { controlsIn } from "./focus.js";
import { act, announce, pending } from "./folder.js";
import { withoutNoise } from "./scale.js";
import { SettingFilter } from "./setting-filter.js";
import { controlFor, firstValue, fits, listOf } from "./sound-controls.js";

/** @import {Control, Form, KeyHelp, Manual, Part, Score} from "./types.js" */
/** @import {Edits} from "./sound-cells.js" */

/**
 * @param {Part | undefined} part
 * @param {string} key
 */
const valueIn = (part, key) => part?.entries?.find((entry) => entry.key === key)?.value ?? null;

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {string} label
 * @param {KeyHelp[]} options
 * @returns {HTMLSelectElement}
 */
const menu = (label, options) =>
  make("select", { ariaLabel: label }, ...options.map(({ name, title, help }) => make("option", { value: name, title: help }, title)));

export class Layers {
  /**
   * @param {Manual} manual
   * @param {string[]} synonyms
   * @param {(refused?: string) => void} edited is called when an edit has been saved or refused
   */
  constructor(manual, synonyms, edited) {
    this.manual = manual;
    this.edited = edited;
    this.filter = new SettingFilter(synonyms);
    /**
     * The parameters of the preview.
     * @type {Record<string, number>}
     */
    this.heard = {};
    this.element = byId("layers", HTMLElement);
    /**
     * The text that the controls stand for.
     * @type {Score}
     */
    this.score = { file: "", text: "", parts: [], originalParts: [] };
    /** @type {(() => void)[]} */
    this.refreshers = [];
    /** The only layer that the preview plays, or 0. */
    this.solo = 0;
    /** @type {Set<number>} */
    this.folded = new Set();
    /** The id of the row or card that gets the focus once it is there. */
    this.awaited = "";
  }

  /**
   * @param {Score} score
   * @param {Record<string, number>} heard
   */
  show(score, heard) {
    this.heard = heard;
    const active = /** @type {HTMLElement & {typed?: boolean}} */ (document.activeElement);
    if (active.typed && this.element.contains(active) && score.file === this.score.file) return; // a box stays while it is typed in
    if (score.file !== this.score.file || score.parts.length !== this.score.parts.length) {
      this.solo = 0;
      this.folded.clear();
    }
    if (score.file !== this.score.file) this.filter.clear();
    this.score = score;
    const layout = score.parts.map((part, layer) => [part.title, part.entries?.map(({ key, value }) => this.layoutOf(layer, key, value))]);
    fill(this.element, [score.file, layout], () => {
      this.refreshers = [];
      this.filter.forgetRows();
      const add = button("Add a layer", "Add a plain tone", () => this.change({ do: "addLayer" }, `layer-${score.parts.length}`), { id: "add-layer" });
      return [...score.parts.map((part, layer) => this.card(part, layer)), add];
    });
    this.refreshers.forEach((refresh) => refresh());
    this.filter.apply();
    const awaited = this.awaited && document.getElementById(this.awaited);
    if (awaited) {
      controlsIn(awaited)[0].focus();
      this.awaited = "";
    }
  }

  /**
   * layoutOf changes when a key needs other controls.
   * @param {number} layer
   * @param {string} key
   * @param {unknown} value
   */
  layoutOf(layer, key, value) {
    const form = this.formsOf(layer)[key];
    const fitting = Boolean(form) && fits(form, value);
    return [key, fitting, fitting && ["range", "list", "rows"].includes(form.Shape) && listOf(value).length];
  }

  /** @param {number} layer */
  formsOf(layer) {
    return layer === 0 ? this.manual.eventForms : this.manual.layerForms;
  }

  /**
   * helpFor also explains the keys that are made of other keys' names.
   * @param {string} key
   * @returns {KeyHelp}
   */
  helpFor(key) {
    const [name, parameterName] = key.split(/_by_|(?<=^example)_/);
    const own = this.manual.keys.find((help) => help.name === name);
    const parameter = this.manual.parameters.find((help) => help.name === parameterName);
    if (own && parameter) {
      const help = `Multiplies ${own.title} by the curve's height. Across: ${parameter.help.replace(/^./, (letter) => letter.toLowerCase())}`;
      return { name: key, title: `${own.title} by ${parameter.name}`, help, fine: 0 };
    }
    if (parameter) return { ...parameter, name: key, title: `Example ${parameter.name}`, help: `What previews start with. ${parameter.help}` };
    return own ?? { name: key, title: key, help: "", fine: 0 };
  }

  /**
   * change sends a step of the open sound.
   * @param {Record<string, unknown>} step
   * @param {string} [makes] the id of a row or card that the step makes
   */
  change(step, makes = "") {
    this.awaited = makes;
    act({ file: this.score.file, was: this.score.text, ...step }, step.dragging ? undefined : this.edited);
  }

  /**
   * @param {Part} part
   * @param {number} layer
   */
  card(part, layer) {
    const rows = make("div", {}, ...(part.entries ?? []).map(({ key, value }) => this.row(layer, key, value)), this.adder(part, layer));
    const fold = button("", "Fold or unfold", () => {
      if (!this.folded.delete(layer)) this.folded.add(layer);
      announce();
    }, { id: `fold-${layer}`, className: "fold" });
    fold.append(layer === 0 ? "The whole event" : `Layer ${layer}`, make("small", {}, layer > 0 && part.title));
    const solo = button("Solo", "Preview only this layer", () => {
      this.solo = this.solo === layer ? 0 : layer;
      announce();
      this.edited();
    }, { id: `solo-${layer}` });
    const remove = button("Remove", "Remove this layer", () => this.change({ do: "removeLayer", layer }), { className: "quiet remove" });
    this.refreshers.push(() => {
      rows.hidden = this.folded.has(layer) && !this.filter.query;
      fold.ariaExpanded = String(!rows.hidden);
      solo.ariaPressed = String(this.solo === layer);
    });
    const actions = layer > 0 ? [solo, remove] : [];
    return make("section", { className: "card", id: `layer-${layer}` }, make("header", {}, make("h3", {}, fold), ...actions), rows);
  }

  /**
   * @param {number} layer
   * @param {string} key
   * @param {unknown} first
   */
  row(layer, key, first) {
    const form = this.formsOf(layer)[key];
    const help = this.helpFor(key);
    const id = `${layer}.${key}`;
    let value = first; // as the server will have it once the waiting steps are done
    /** @type {Edits} */
    const edits = {
      setNumbers: (item, typed, dragging) => {
        this.change({ do: "setSoundNumbers", layer, key, count: listOf(value).flat().length, item, typed, dragging });
        value = withNumbers(value, item, typed);
      },
      setValue: (to) => {
        this.change({ do: "setSoundKey", layer, key, from: value, to });
        value = to;
      },
    };
    /** @type {Control<unknown>} */
    const control = form && fits(form, first)
      ? controlFor(key, form, help, first, edits)
      : { element: make("div", { className: "control note" }, "Mend this in the text below, or remove it."), show() {} };
    const original = () => valueIn(this.score.originalParts[layer], key);
    const actions = make("div", { className: "actions" },
      button("Reset", "Back to the game's own", () => edits.setValue(original()), { className: "reset" }),
      form?.Shape === "range" && rangeToggle(id, form, () => value, edits),
      key !== "source" && button(["curve", "rows"].includes(form?.Shape) ? "Remove" : "×", `Remove ${key}, so that it has its default`, () => edits.setValue(null), { className: "quiet", ariaLabel: `Remove ${key}` }));
    const label = make("label", {}, make("b", {}, help.title), make("code", {}, key), make("small", {}, help.help));
    const element = make("div", { className: `row ${form?.Shape ?? ""}-row`, id }, label, control.element, actions);
    [...element.querySelectorAll("input, .add")].forEach((input, n) => input.setAttribute("id", `${id}.${input.matches(".add") ? "add" : n}`));
    const [name, parameter] = key.split("_by_");
    this.filter.add(element, `${key} ${help.title} ${this.helpFor(name).help}`);
    this.refreshers.push(() => {
      if (pending((/** @type {{layer: number, key: string}} */ step) => step.layer === layer && step.key === key)) return;
      value = valueIn(this.score.parts[layer], key);
      control.show(value);
      control.mark?.(this.heard[parameter]);
      const comparable = this.score.parts.length === this.score.originalParts.length; // else its layer may be another
      element.classList.toggle("changed", comparable && !same(value, original()));
    });
    return element;
  }

  /**
   * adder offers the keys that a part lacks.
   * @param {Part} part
   * @param {number} layer
   */
  adder(part, layer) {
    const forms = this.formsOf(layer);
    /** @param {string} key */
    const add = (key) => {
      if (valueIn(part, key) === null) this.change({ do: "setSoundKey", layer, key, to: firstValue(forms[key]) }, `${layer}.${key}`);
      else controlsIn(byId(`${layer}.${key}`, HTMLElement))[0].focus();
    };
    const examples = this.manual.parameters.map(({ name }) => this.helpFor(`example_${name}`));
    const lacking = menu("A setting to add", [...this.manual.keys, ...examples].filter(({ name }) => name in forms && valueIn(part, name) === null));
    const follower = menu("The value that a curve multiplies", this.manual.keys.filter(({ name }) => forms[name]?.Shape === "range"));
    const parameter = menu("What the curve follows", this.manual.parameters);
    return make("div", { className: "adder" },
      make("div", { className: "bar" }, lacking, button("Add setting", "Add it with its default", () => lacking.value && add(lacking.value))),
      make("div", { className: "bar" }, follower, "by", parameter,
        button("Add curve", "Make this value follow something in the garden", () => add(`${follower.value}_by_${parameter.value}`))));
  }
}

/**
 * withNumbers is a value with some of its numbers replaced, counting through all its rows.
 * @param {unknown} value
 * @param {number} first
 * @param {string[]} typed
 */
function withNumbers(value, first, typed) {
  let index = -first - 1;
  /** @type {(item: unknown) => unknown} */
  const replace = (item) => {
    if (Array.isArray(item)) return item.map(replace);
    index++;
    return Number.isFinite(Number(typed[index])) ? Number(typed[index]) : item;
  };
  return replace(value);
}

/**
 * rangeToggle turns a number into a range to draw one from, and back.
 * @param {string} id
 * @param {Form} form
 * @param {() => unknown} value
 * @param {Edits} edits
 */
function rangeToggle(id, { Columns: [{ Min, Max }] }, value, edits) {
  const toggle = () => {
    const [from, to] = listOf(value()).map(Number);
    const spread = 0.1 * Math.abs(from) || 0.1;
    const ends = [Math.max(Min, from - spread), Math.min(Max, from + spread)];
    edits.setValue(to === undefined ? ends.map(withoutNoise) : withoutNoise((from + to) / 2));
  };
  const pressed = String(listOf(value()).length === 2);
  return button("Vary", "Pick a number between two, anew each time", toggle, { id: `${id}.vary`, className: "quiet", ariaPressed: pressed });
}
