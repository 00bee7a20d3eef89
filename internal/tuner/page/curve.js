// The editor of a curve: straight lines through points, level beyond its ends.

import { button, setUsable } from "./dom.js";
import { make } from "./elements.js";
import { powerOfTenBelow, withoutNoise } from "./scale.js";
import { cellBox, rangeText } from "./sound-cells.js";

/** @import {Spec} from "./types.js" */
/** @import {Edits} from "./sound-cells.js" */

/** @typedef {{from: number, to: number, tick: number, step: number}} Axis */

/**
 * axisOver rounds a span outward to its ticks, within the number's range.
 * @param {number} low
 * @param {number} high
 * @param {Spec} spec
 * @returns {Axis}
 */
function axisOver(low, high, spec) {
  const least = (high - low) / 6;
  const tick = [1, 2, 5, 10].map((times) => times * powerOfTenBelow(least)).find((length) => length >= least) ?? least;
  const from = Math.max(spec.Min, withoutNoise(Math.floor(low / tick) * tick));
  const to = Math.min(spec.Max, withoutNoise(Math.ceil(high / tick) * tick));
  return { from, to, tick, step: powerOfTenBelow((to - from) / 50) };
}

/**
 * usualEnd is how far a parameter goes in the game. Size and speed may go much further in a file.
 * @param {Spec} spec
 */
export const usualEnd = (spec) => (spec.Unit.startsWith("m") ? 2 * spec.Default : spec.Max);

/**
 * @param {number} x
 * @param {number} least
 * @param {number} most
 */
const clamp = (x, least, most) => withoutNoise(Math.min(Math.max(x, least), most));

/**
 * @param {Axis} axis
 * @param {number} value
 */
const percentOf = (axis, value) => (100 * (value - axis.from)) / (axis.to - axis.from);

/** @param {string} tag */
const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

export class CurveEditor {
  /**
   * @param {string} label
   * @param {Spec[]} columns
   * @param {Edits} edits
   */
  constructor(label, columns, edits) {
    this.label = label;
    this.columns = columns;
    this.edits = edits;
    /** @type {number[][]} */
    this.points = [];
    this.chosen = 0;
    /** The pointer or a key is down on a point. The axes stand still meanwhile. */
    this.moving = false;
    this.moved = false;
    this.axes = columns.map((spec) => axisOver(spec.Min, spec.Max, spec));

    this.area = svg("polygon");
    this.line = svg("polyline");
    const picture = svg("svg");
    picture.setAttribute("viewBox", "0 0 100 100");
    picture.setAttribute("preserveAspectRatio", "none");
    picture.append(this.area, this.line);
    /** @type {HTMLElement} */
    this.grid = make("div", { className: "grid", ariaHidden: "true" });
    /** @type {HTMLElement} */
    this.handles = make("div");
    /** @type {HTMLElement} */
    this.marker = make("div", { className: "heard", hidden: true }, make("span", {}, "preview"));
    /** @type {HTMLElement} */
    this.plot = make("div", { className: "plot", title: "Click to add a point. Drag one to move it. Right-click one to remove it." },
      this.grid, picture, this.marker, this.handles);
    this.boxes = columns.map((spec, column) =>
      cellBox(`${label}, ${spec.Name}`, spec, (typed, dragging) => edits.setNumbers(2 * this.chosen + column, [typed], dragging)));
    this.remover = button("Remove point", "Remove the chosen point (Delete)", () => this.remove(this.chosen));
    const fields = this.boxes.map((box, column) => make("label", {}, columns[column].Name, box, columns[column].Unit));
    const ranges = make("small", {}, columns.map((spec) => `${spec.Name} ${rangeText(spec)}`).join(" · "));
    const adder = button("Add point", "Add a point after the chosen one (Insert)", () => this.addAfterChosen());
    /** @type {HTMLElement} */
    this.element = make("div", { className: "curve" }, this.plot, make("div", { className: "bar" }, ...fields, adder, this.remover), ranges);
    this.listen();
  }

  listen() {
    const { plot } = this;
    plot.onpointerdown = (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      const index = this.indexOf(event.target);
      if (index < 0) this.add(this.pointAt(event));
      else this.choose(index);
      this.moving = true;
      plot.setPointerCapture(event.pointerId);
    };
    plot.onpointermove = (event) => {
      const nudged = event.movementX !== 0 || event.movementY !== 0;
      if (plot.hasPointerCapture(event.pointerId) && (nudged || this.moved)) this.moveTo(this.pointAt(event));
    };
    plot.addEventListener("lostpointercapture", () => this.release());
    plot.oncontextmenu = (event) => {
      const index = this.indexOf(event.target);
      if (index < 0) return;
      event.preventDefault();
      this.remove(index);
    };
    plot.addEventListener("focusin", (event) => this.choose(this.indexOf(event.target)));
    plot.onkeydown = (event) => this.press(event);
    plot.onkeyup = (event) => {
      if (event.key.startsWith("Arrow")) this.release();
    };
    plot.addEventListener("focusout", () => this.release());
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, number[]>} */
    const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
    if (event.key in arrows) {
      const times = event.shiftKey ? 10 : 1;
      this.moving = true;
      this.moveTo(this.points[this.chosen].map((value, column) => value + times * arrows[event.key][column] * this.axes[column].step));
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.remove(this.chosen);
    } else if (event.key === "Insert" || event.key === "+") {
      this.addAfterChosen();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {EventTarget | null} target */
  indexOf(target) {
    return [...this.handles.children].findIndex((handle) => handle === target);
  }

  /**
   * pointAt is the point under the pointer, which may be outside the plot.
   * @param {PointerEvent} event
   */
  pointAt(event) {
    const box = this.plot.getBoundingClientRect();
    const shares = [(event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height];
    return this.axes.map(({ from, to, step }, column) =>
      clamp(Math.round((from + shares[column] * (to - from)) / step) * step, this.columns[column].Min, this.columns[column].Max));
  }

  /** @param {number} index */
  choose(index) {
    this.chosen = index;
    this.draw();
    /** @type {HTMLElement} */ (this.handles.children[index]).focus({ preventScroll: true });
  }

  /**
   * moveTo moves the chosen point, but never past a neighbour.
   * @param {number[]} goal
   */
  moveTo([x, y]) {
    const [across, up] = this.columns;
    const [before, now, after] = [-1, 0, 1].map((offset) => this.points[this.chosen + offset]);
    const least = before ? Math.min(before[0] + this.axes[0].step, now[0]) : across.Min;
    const most = after ? Math.max(after[0] - this.axes[0].step, now[0]) : across.Max;
    const point = [clamp(x, least, most), clamp(y, up.Min, up.Max)];
    if (String(point) === String(now)) return;
    this.points = this.points.with(this.chosen, point);
    this.moved = true;
    this.edits.setNumbers(2 * this.chosen, point.map(String), true);
    this.draw();
  }

  release() {
    if (this.moved) this.edits.setNumbers(2 * this.chosen, this.points[this.chosen].map(String), false);
    this.moved = false;
    this.moving = false;
  }

  /**
   * add inserts a point, or moves the one that has the same x.
   * @param {number[]} point
   */
  add(point) {
    const before = this.points.filter(([x]) => x < point[0]);
    this.replace([...before, point, ...this.points.filter(([x]) => x > point[0])]);
    this.choose(before.length);
  }

  /** addAfterChosen halves the line after the chosen point. At the end of the axis, it halves the line before it. */
  addAfterChosen() {
    const point = this.points[this.chosen];
    const { from, to } = this.axes[0];
    const other = this.points[this.chosen + 1] ?? (point[0] < to ? [to, point[1]] : (this.points[this.chosen - 1] ?? [from, point[1]]));
    this.add(point.map((value, column) => Number(((value + other[column]) / 2).toPrecision(4))));
  }

  /** @param {number} index */
  remove(index) {
    if (this.points.length < 2) return;
    this.replace(this.points.toSpliced(index, 1));
    this.choose(Math.min(index, this.points.length - 1));
  }

  /** @param {number[][]} points */
  replace(points) {
    this.points = points;
    this.edits.setValue(points);
  }

  /** @param {number[][]} points */
  show(points) {
    if (this.moving) return;
    this.points = points;
    this.chosen = Math.min(this.chosen, points.length - 1);
    const [across, up] = this.columns;
    const heights = points.map(([, y]) => y);
    const [low, high] = [Math.min(1, ...heights), Math.max(1, ...heights)];
    const margin = Math.max(0.15 * (high - low), up.Min > 0 ? 0.02 : 0.2);
    const end = Math.min(across.Max, 1.1 * Math.max(usualEnd(across), ...points.map(([x]) => x)));
    this.axes = [axisOver(across.Min, end, across), axisOver(up.Min > 0 ? low - margin : 0, high + margin, up)];
    this.draw();
  }

  /**
   * mark shows which place on the curve the preview plays. Moving a point far from there changes little.
   * @param {number | undefined} x
   */
  mark(x) {
    this.marker.hidden = x === undefined;
    this.marker.style.left = `${clamp(percentOf(this.axes[0], x ?? 0), 0, 100)}%`;
  }

  draw() {
    const places = this.points.map(([x, y]) => [percentOf(this.axes[0], x), 100 - percentOf(this.axes[1], y)]);
    const line = [[0, places[0][1]], ...places, [100, places[places.length - 1][1]]].join(" ");
    this.line.setAttribute("points", line);
    this.area.setAttribute("points", `0,100 ${line} 100,100`);
    this.drawHandles(places);
    this.drawGrid();
    this.boxes.forEach((box, column) => box.show(String(this.points[this.chosen][column])));
    setUsable(this.remover, this.points.length > 1);
  }

  /** @param {number[][]} places in percent */
  drawHandles(places) {
    const { children } = this.handles;
    while (children.length < places.length) this.handles.append(make("button", { type: "button", className: "point" }));
    places.forEach(([left, top], i) => {
      const handle = /** @type {HTMLElement} */ (children[i]);
      handle.style.left = `${clamp(left, 0, 100)}%`;
      handle.style.top = `${clamp(top, 0, 100)}%`;
      handle.ariaCurrent = String(i === this.chosen);
      handle.ariaLabel = `${this.label}: ${this.columns.map(({ Name }, column) => `${Name} ${this.points[i][column]}`).join(", ")}`;
    });
    while (children.length > places.length) children[places.length].remove();
  }

  drawGrid() {
    const drawn = JSON.stringify(this.axes);
    if (this.grid.dataset.drawn === drawn) return;
    this.grid.dataset.drawn = drawn;
    this.grid.replaceChildren();
    this.axes.forEach((axis, column) => {
      for (let n = Math.ceil(withoutNoise(axis.from / axis.tick)); withoutNoise(n * axis.tick) <= axis.to; n++) {
        const value = withoutNoise(n * axis.tick);
        const tick = make("div", { className: column ? "level" : "upright" }, make("span", {}, String(value)));
        tick.style[column ? "bottom" : "left"] = `${percentOf(axis, value)}%`;
        tick.classList.toggle("unchanged", column === 1 && value === 1);
        this.grid.append(tick);
      }
    });
  }
}
