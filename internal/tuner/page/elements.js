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
export function number({ label, min, max, unit, whole }, change) {
  const curved = min > 0 && max / min >= 100;
  const toShare = (x) => (curved ? Math.log(x / min) / Math.log(max / min) : (x - min) / (max - min));
  const fromShare = (share) => (curved ? min * (max / min) ** share : min + share * (max - min));
  const tidy = (x) => Math.min(Math.max(whole ? Math.round(x) : Number(x.toPrecision(3)), min), max);
  const title = `${min} to ${max} ${unit}`.trim();
  const slider = make("input", { type: "range", min: 0, max: 1, step: whole && !curved ? 1 / (max - min) : 0.001, title, ariaLabel: label });
  const box = textBox({ title, ariaLabel: label }, (typed) => change(typed, false));
  slider.oninput = () => change((slider.slid = box.value = String(tidy(fromShare(slider.valueAsNumber)))), true);
  slider.onchange = () => change(slider.slid, false);
  return {
    element: make("div", { className: "control" }, slider, box, make("span", {}, `${min}–${max} ${unit}`)),
    show(value) {
      if (!slider.matches(":active")) slider.value = toShare(Number(value));
      box.show(value);
    },
  };
}
