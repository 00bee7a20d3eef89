import { $, fill, make, number } from "./elements.js";
import { act, announce, ask, folder, pending, sync } from "./folder.js";

let keys = new Map(); // the numbers that a layer may set, by name
let values = {}; // of the audition's parameters
let sliders = [];
let laidOut = ""; // the text that the sliders stand for
const drafts = new Map(); // by file: typed text that is not saved yet, what it was typed over, and why it is refused

const nameOf = (file) => file.replace(/^sounds\/|\.toml$/gi, "").toLowerCase();
const described = () => folder.game?.events.find((event) => event.name === nameOf(folder.show));
const saved = () => (folder.state.score?.file === folder.show ? folder.state.score : null);
const text = () => saved()?.text ?? "";

async function audition(event, edited = false) {
  try {
    await ask("audition", { event, values, edited });
  } catch (error) {
    folder.refused = error.message;
    announce();
  }
}

// replay lets the designer hear an edit that was not refused.
export function replay(refused) {
  if (!refused && !$("sound").hidden && $("replay").checked && folder.game) audition(nameOf(folder.show), true);
}

// saveDraft sends typed text. The server saves it only if it is valid, and merges it with edits made elsewhere.
function saveDraft(file) {
  const draft = drafts.get(file);
  if (!draft || draft.sending) return;
  if (draft.refused && draft.text === draft.sent) return;
  draft.sending = true;
  draft.sent = draft.text;
  act({ do: "typeSound", file, was: draft.was, value: draft.sent }, (refused) => {
    draft.sending = false;
    draft.refused = refused;
    if (!refused) draft.was = draft.sent;
    if (!refused && draft.text === draft.sent) drafts.delete(file);
    if (!$("score").typing) saveDraft(file);
    replay(refused);
  });
}

export async function open(file) {
  await sync();
  [folder.show, values] = [file, {}];
  await sync();
}

// A line that sets a number, or a range to draw one from, gets a slider for each.
const numbers = /^(\s*(\w+)\s*=\s*)(\[\s*)?(-?[\d.]+)(?:\s*,\s*(-?[\d.]+))?(?:\s*\])?(\s*(?:#.*)?)$/;

function layout() {
  const layers = [{ title: "The whole event", lines: [] }];
  laidOut.split("\n").forEach((line, at) => {
    const [, comment] = line.match(/^\s*\[\[layer\]\]\s*(?:#\s*(.*))?/) ?? [];
    const found = line.match(numbers);
    if (/^\s*\[\[layer/.test(line)) layers.push({ title: `Layer ${layers.length}. ${comment ?? ""}`, lines: [] });
    else if (keys.has(found?.[2])) layers.at(-1).lines.push({ at, key: found[2], ends: found[5] ? 2 : 1 });
  });
  return layers.filter((layer) => layer.lines.length);
}

function lineSlider({ at, key, ends }, end) {
  const spec = keys.get(key);
  const file = folder.show;
  const read = () => laidOut.split("\n")[at].match(numbers);
  const label = ends === 1 ? key : `${key}, ${["from", "to"][end]}`;
  // Most of a wide range is of no use, so the slider spans the neighbourhood of the value that it began with.
  const began = Number(read()[4 + end]);
  const max = spec.Min === 0 && began > 0 ? Math.min(spec.Max, Number((8 * began).toPrecision(1))) : spec.Max;
  const control = number({ label, min: spec.Min, max, unit: spec.Unit }, (value, dragging) => {
    act({ do: "setSoundNumber", file, was: laidOut, line: at + 1, key, item: end, value, dragging }, dragging ? undefined : replay);
  });
  sliders.push(() => pending((step) => step.line === at + 1) || control.show(read()[4 + end]));
  return make("div", { className: "row" }, make("label", {}, label), control.element);
}

function parameterSlider(p) {
  const control = number({ label: p.name, min: p.min, max: p.max, unit: p.unit }, async (value, dragging) => {
    try {
      values[p.name] = Number(dragging ? value : await ask("number", { ...p, label: p.name, typed: value }));
      folder.refused = "";
    } catch (error) {
      folder.refused = error.message;
    }
    control.show(String(values[p.name] ?? p.default));
    if (!dragging || described()?.loop) audition(nameOf(folder.show));
  });
  control.show(String(values[p.name] ?? p.default));
  return make("div", { className: "row" }, make("label", {}, `Audition with ${p.name}`), control.element);
}

function renderGame() {
  const decibels = (level) => Math.max(-60, 20 * Math.log10(level));
  $("meters").replaceChildren(...(folder.game?.meters ?? []).map((m) => make("div", { title: `${m.voices} voices` },
    m.bus, make("meter", { min: -60, max: 0, high: -3, value: decibels(m.peak) }), m.peak > 0.001 ? `${decibels(m.peak).toFixed(0)} dB` : "silent")));
  const recent = (folder.game?.recent ?? []).map(({ event, loop, known, values: posted }) =>
    [event + (loop ? " (lasting)" : "") + (known ? "" : " (has no file)"), event, Object.entries(posted).map(([name, x]) => `${name} ${Number(x.toPrecision(2))}`).join(", ")]);
  fill($("recent"), recent, (shown) => shown.map(([title, event, posted]) =>
    make("button", { onclick: () => open(folder.state.sounds.find((file) => nameOf(file) === event) ?? folder.show) }, title, make("small", {}, posted))));
}

export function render() {
  const files = (folder.state.sounds ?? []).filter((file) => nameOf(file).includes($("search").value.trim().toLowerCase()));
  fill($("events"), files.map((file) => [file, file === folder.show, folder.state.edited?.includes(file)]), (shown) => shown.map(([file, isOpen, edited]) =>
    make("button", { ariaPressed: String(isOpen), onclick: () => open(file) }, nameOf(file), edited && make("span", { title: "Changed" }, "●"))));
  $("event-name").textContent = nameOf(folder.show);
  $("event-help").textContent = !folder.game ? "Start the game with --dev on this folder to hear events." : folder.game.muted ? "The game runs with --mute, so nothing is heard." : described()?.help;
  $("score-name").textContent = folder.show;
  $("play").disabled = $("stop").disabled = !folder.game;
  $("revert").disabled = !saved()?.original || saved().original === text();
  fill($("parameters"), [folder.show, described()?.parameters ?? []], ([, parameters]) => parameters.map(parameterSlider));
  if (!(document.activeElement.typed && $("layers").contains(document.activeElement))) laidOut = text(); // a box stays while it is typed in
  fill($("layers"), [folder.show, layout()], ([, layers]) => {
    sliders = [];
    return layers.flatMap((layer) => [make("h3", {}, layer.title), make("div", { className: "group" },
      ...layer.lines.flatMap((line) => Array.from({ length: line.ends }, (_, end) => lineSlider(line, end))))]);
  });
  sliders.forEach((show) => show());
  const draft = drafts.get(folder.show);
  const shown = draft?.text ?? text();
  if ($("score").value !== shown) {
    const { selectionStart, selectionEnd } = $("score");
    $("score").value = shown;
    $("score").setSelectionRange(selectionStart, selectionEnd);
  }
  $("score").shown = { file: folder.show, text: shown };
  $("score").readOnly = !saved();
  $("unsaved").hidden = !draft?.refused;
  $("unsaved-cause").textContent = draft?.refused ?? "";
  renderGame();
}

export function build(soundKeys) {
  const pauseMs = 400; // so that half a number is not saved
  keys = new Map(soundKeys.map((key) => [key.Name, key]));
  $("play").onclick = () => audition(nameOf(folder.show), true);
  $("stop").onclick = () => audition("");
  $("revert").onclick = () => act({ do: "resetSound", file: folder.show }, replay);
  const keep = () => {
    $("score").typing = clearTimeout($("score").typing);
    [...drafts.keys()].forEach(saveDraft);
  };
  $("discard").onclick = () => {
    drafts.delete(folder.show);
    folder.refused = "";
    announce();
  };
  $("retry").onclick = () => {
    drafts.get(folder.show).sent = null;
    keep();
  };
  window.onbeforeunload = (event) => {
    if (drafts.size) event.preventDefault();
  };
  $("score").oninput = () => {
    const { file, text: was } = $("score").shown;
    if (!drafts.has(file)) drafts.set(file, { was });
    drafts.get(file).text = $("score").value;
    clearTimeout($("score").typing);
    $("score").typing = setTimeout(keep, pauseMs);
  };
  $("score").onblur = keep;
}
