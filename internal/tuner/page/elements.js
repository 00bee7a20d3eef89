import { scaleOf, stepByArrows } from "./scale.js";

export const $ = (id) => document.getElementById(id);

// make builds an element. Children that are strings stay text, so no name from a file is ever read as HTML.
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

// fill replaces an element's children only if what they show has changed, so that a click on one is never lost.
export function fill(element, shown, build) {
  const text = JSON.stringify(shown);
  if (element.shown !== text) {
    element.shown = text;
    element.replaceChildren(...build(shown));
  }
}

// textBox passes on what was typed as it is: the server reads it. A box of type "number" would turn 0,5 into 5.
export function textBox(properties, change) {
  const box = make("input", { type: "text", ...properties });
  box.oninput = () => (box.typed = true);
  const commit = () => {
    box.typed = false;
    change((box.shown = box.value));
  };
  // Going to another window, such as an editor, does not finish a value. The box then stays the active element.
  const inAnotherWindow = () => document.activeElement === box && !document.hasFocus();
  box.onchange = () => {
    if (!inAnotherWindow() && (box.typed || box.value !== box.shown)) commit();
  };
  box.onblur = () => {
    if (box.typed && !inAnotherWindow()) commit();
  };
  box.onkeydown = (event) => {
    if (box.typed && event.key === "Enter" && !event.isComposing) commit();
  };
  box.show = (value) => {
    if (!box.typed && box.value !== value) box.value = box.shown = value;
  };
  return box;
}

// number is a slider with a box to type in. A range of several decades slides by ratios.
export function number({ label, min, max, unit, whole, fine }, change) {
  const scale = scaleOf({ min, max, whole, fine });
  const title = `${min} to ${max} ${unit}`.trim();
  const slider = make("input", { type: "range", min: 0, max: 1, step: "any", title, ariaLabel: label });
  const box = textBox({ title, ariaLabel: label }, (typed) => change(typed, false));
  slider.oninput = () => change((slider.slid = box.value = String(scale.fromShare(slider.valueAsNumber))), true);
  slider.onchange = () => change(slider.slid, false);
  for (const input of [slider, box]) stepByArrows(input, box, scale, change);
  return {
    element: make("div", { className: "control" }, slider, box, make("span", {}, title)),
    show(value) {
      if (!slider.matches(":active")) slider.value = scale.toShare(Number(value));
      slider.ariaValueText = `${value} ${unit}`;
      box.show(value);
    },
  };
}
