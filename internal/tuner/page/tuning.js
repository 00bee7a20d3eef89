import { $, fill, make, number, textBox } from "./elements.js";
import { act, folder, pending } from "./folder.js";

const rows = new Map(); // by key
const changedOnly = "Changed";
let section = "water";

const valueOf = (key) => folder.state.changed[key] ?? rows.get(key).entry.Default;
const isChanged = (key) => key in folder.state.changed;

const set = (key, value, dragging) => act({ do: "set", key, value, dragging });

function swatches(element, keys, pick) {
  fill(element, keys.map((key) => [key, valueOf(key)]), (colors) => colors.map(([key, color]) => {
    const swatch = make("button", { title: `${key} ${color}`, ariaLabel: key, onclick: () => pick(key) });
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
    make("label", {}, make("b", {}, entry.Key), make("small", {}, help), note), control.element,
    make("button", { className: "reset", title: `Back to ${entry.Default}`, onclick: () => set(entry.Key, entry.Default) }, "Reset"), control.below);
  rows.set(entry.Key, { entry, element, control, note, words: spelling(`${entry.Key} ${entry.Key.replace(/[._]/g, " ")} ${help}`) });
  return element;
}

const spelling = (text) => text.toLowerCase().replaceAll("colour", "color");

function renderLooks() {
  const worn = (values) => JSON.stringify(values) === JSON.stringify(folder.state.changed);
  const looks = [{ name: "The game's own", values: {}, fixed: true }, ...(folder.state.looks ?? [])];
  fill($("looks"), looks.map((look) => ({ ...look, worn: worn(look.values) })), (shown) => shown.map((look) => make("div", { className: "look" },
    make("button", { ariaPressed: String(look.worn), onclick: () => act({ do: "wearLook", file: look.file }) }, look.name),
    !look.fixed && make("button", { title: "Delete this look", onclick: () => act({ do: "deleteLook", file: look.file }) }, "×"))));
}

export function render() {
  const words = spelling($("search").value).split(/\s+/).filter(Boolean);
  for (const [key, row] of rows) {
    const listed = section === changedOnly ? isChanged(key) : key.startsWith(section + ".");
    row.element.hidden = words.length ? !words.every((word) => row.words.includes(word)) : !listed;
    if (row.element.hidden) continue;
    row.element.classList.toggle("changed", isChanged(key));
    if (!pending((step) => step.key === key)) row.control.show(valueOf(key));
    const otherwise = folder.game?.otherwise[key];
    row.note.textContent = otherwise && !row.element.matches(":focus-within") ? `The game has ${otherwise}, from the player's settings or its command line.` : "";
  }
  for (const part of $("tunables").querySelectorAll(".group, section")) part.hidden = !part.querySelector(".row:not([hidden])");
  for (const palette of $("tunables").querySelectorAll("section:not([hidden]) > .palette")) {
    swatches(palette, colorsOf(palette.parentElement.title).filter((key) => !$(key).hidden), (key) => $(key).querySelector("input").focus());
  }
  $("nothing").hidden = [...rows.values()].some((row) => !row.element.hidden);
  const names = [changedOnly, ...[...$("tunables").querySelectorAll("section")].map((part) => part.title)];
  const count = (name) => Object.keys(folder.state.changed).filter((key) => name === changedOnly || key.startsWith(name + ".")).length;
  fill($("sections"), names.map((name) => [name, count(name), name === section && !words.length]), (shown) => shown.map(([name, changes, open]) =>
    make("button", { ariaPressed: String(open), onclick: () => turnTo(name) }, name, changes > 0 && make("span", {}, `${changes} ●`))));
  renderLooks();
}

function turnTo(name) {
  section = name;
  $("search").value = "";
  $("tunables").scrollTop = 0;
  render();
}

export function build(sections) {
  $("tunables").append(make("p", { id: "nothing" }, "Nothing to show here."), ...sections.map((part) =>
    make("section", { title: part.Name }, make("h2", {}, part.Name), make("div", { className: "palette" }),
      ...part.Groups.map((group) => make("div", { className: "group", title: "" }, ...group.map(makeRow))))));
  $("save-look").onsubmit = (event) => {
    event.preventDefault();
    act({ do: "saveLook", value: $("look-name").value }, (refused) => refused || ($("look-name").value = ""));
  };
}
