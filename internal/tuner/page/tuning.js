import { drawPlaces, drawView, resetButton } from "./browser.js";
import { titleOf } from "./dom.js";
import { $, fill, make, number, textBox } from "./elements.js";
import { exportLook } from "./export.js";
import { act, folder, pending } from "./folder.js";
import { pickedPlace, Views } from "./views.js";

const rows = new Map(); // by key
let views, openSound;

const valueOf = (key) => folder.state.changed[key] ?? rows.get(key).entry.Default;
const isChanged = (key) => key in folder.state.changed;

const set = (key, value, dragging) => act({ do: "set", key, value, dragging });

function swatches(element, keys, pick, tabIndex = 0) {
  fill(element, keys.map((key) => [key, valueOf(key)]), (colors) => colors.map(([key, color]) => {
    const swatch = make("button", { title: `${key} ${color}`, id: tabIndex ? "" : `swatch-${element.parentElement.id}-${key}`, ariaLabel: key, tabIndex, onclick: () => pick(key) });
    swatch.style.background = color;
    return swatch;
  }));
}

const controls = {
  number: (e, change) => number({ label: e.Key, min: e.Min, max: e.Max, unit: e.Unit, whole: e.Kind === "whole" }, change),
  whole: (e, change) => controls.number(e, change),
  switch(e, change) {
    const box = make("input", { type: "checkbox", ariaLabel: e.Key, onchange: () => change(String(box.checked)) });
    return { element: make("div", { className: "control" }, box), show: (value) => (box.checked = value === "true") };
  },
  word(e, change) {
    const box = textBox({ ariaLabel: e.Key }, change);
    return { element: make("div", { className: "control" }, box), show: box.show };
  },
  color(e, change) {
    const picker = make("input", { type: "color", ariaLabel: e.Key, oninput: () => change(picker.value, true), onchange: () => change(picker.value) });
    const text = controls.word(e, change);
    const palette = make("div", { className: "palette", hidden: true });
    const open = make("button", { onclick: () => { palette.hidden = !palette.hidden; render(); } }, "Palette");
    text.element.prepend(picker);
    text.element.append(open);
    return {
      element: text.element,
      below: palette,
      show(value) {
        text.show(value);
        if (value.length === 7 && picker.value !== value) picker.value = value;
        if (!palette.hidden) swatches(palette, colorsOf(e.Key.split(".")[0]), (key) => change(valueOf(key)));
      },
    };
  },
};

const colorsOf = (name) => [...rows.keys()].filter((key) => key.startsWith(name + ".") && rows.get(key).entry.Kind === "color");

function makeRow(entry) {
  const control = controls[entry.Kind](entry, (value, dragging) => set(entry.Key, value, dragging));
  const note = make("small", { className: "note" });
  const help = entry.Help + (entry.Shows ? ` Shows ${entry.Shows}.` : "");
  const element = make("div", { className: "row", id: entry.Key },
    make("label", {}, make("b", {}, titleOf(entry.Key.split(".")[1])), make("code", {}, entry.Key), make("small", {}, help), note), control.element,
    resetButton(entry, () => set(entry.Key, entry.Default)), control.below);
  rows.set(entry.Key, { entry, element, control, note });
}

function renderLooks() {
  fill($("looks"), folder.state.looks, (shown) => shown.map((look) => make("div", { className: "look" },
    make("button", { ariaPressed: String(look.worn), onclick: () => act({ do: "wearLook", file: look.file }) }, look.name),
    look.file && make("button", { title: "Download this look as a zip for the Mods page", onclick: () => exportLook(look) }, "Export"),
    look.file && make("button", { title: "Delete this look", onclick: () => act({ do: "deleteLook", file: look.file }) }, "×"))));
}

export function render() {
  const view = views.current($("search").value, folder.state);
  drawView(view, (key) => rows.get(key).element, openSound);
  for (const key of view.cards.flatMap((card) => card.keys)) {
    const row = rows.get(key);
    row.element.classList.toggle("changed", isChanged(key));
    if (!pending((step) => step.key === key)) row.control.show(valueOf(key));
    const otherwise = folder.game?.otherwise[key];
    row.note.textContent = otherwise && !row.element.matches(":focus-within") ? `The game has ${otherwise}, from the player's settings or its command line.` : "";
  }
  view.cards.forEach((card, n) => swatches($(`card-${n}`).querySelector("header .palette"),
    card.keys.filter((key) => rows.get(key).entry.Kind === "color"), (key) => $(key).querySelector("input").focus(), -1));
  drawPlaces(views, folder.state, $("search").value.trim() !== "", turnTo);
  renderLooks();
}

function turnTo(name) {
  views.turnTo(name);
  $("search").value = "";
  $("tunables").parentElement.scrollTop = 0;
  render();
}

export function showPick(pick, fresh) {
  views.pick = pick;
  if (fresh) turnTo(pickedPlace);
}

export function build(index, open) {
  views = new Views(index);
  openSound = open;
  views.placed.forEach(({ entry }) => makeRow(entry));
  $("export").onclick = () => exportLook({ name: $("look-name").value.trim() || folder.state.looks.find((look) => look.worn)?.name || "my look" });
  $("save-look").onsubmit = (event) => {
    event.preventDefault();
    act({ do: "saveLook", value: $("look-name").value }, (refused) => refused || ($("look-name").value = ""));
  };
}
