import { eventName as nameOf, setUsable, titleOf } from "./dom.js";
import { $, fill, make } from "./elements.js";
import { act, announce, ask, folder, sync } from "./folder.js";
import { Layers } from "./layers.js";
import { Preview } from "./preview.js";
import { slider } from "./sound-controls.js";
import { findSounds } from "./views.js";

let manual, synonyms, layers, preview;
let values = {}; // of the audition's parameters
let auditioning = false; // in the game
const drafts = new Map(); // by file: typed text that is not saved yet, what it was typed over, and why it is refused

const described = () => saved()?.event;
const saved = () => (folder.state.score?.file === folder.show ? folder.state.score : null);
const text = () => saved()?.text ?? "";

async function audition(event, edited = false) {
  auditioning = event !== "";
  try {
    await ask("audition", { event, values, edited });
  } catch (error) {
    folder.refused = error.message;
    announce();
  }
}

// replay lets the designer hear an edit that was not refused.
export function replay(refused) {
  if (!refused && !$("sound").hidden && $("replay").checked) preview.play();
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
  $("event").parentElement.scrollTop = 0;
  if (auditioning) audition("");
  await sync();
}

function parameterSlider(p) {
  const [spec] = manual.eventForms["example_" + p.name].Columns;
  const help = manual.parameters.find(({ name }) => name === p.name);
  const control = slider(p.name, spec, help, async (value, dragging) => {
    try {
      values[p.name] = Number(dragging ? value : await ask("number", { ...spec, label: p.name, typed: value }));
      folder.refused = "";
    } catch (error) {
      folder.refused = error.message;
    }
    control.show(String(values[p.name] ?? p.default));
    announce();
    if (auditioning && described()?.loop) audition(nameOf(folder.show));
    else if (!dragging) replay(folder.refused);
  });
  control.show(String(values[p.name] ?? p.default));
  return make("div", { className: "row" }, make("label", {}, make("b", {}, help.title), make("small", {}, help.help)), control.element);
}

function renderGame() {
  const decibels = (level) => Math.max(-60, 20 * Math.log10(level));
  $("meters").replaceChildren(...(folder.game?.meters ?? []).map((m) => make("div", { title: `${m.voices} voices` },
    m.bus, make("meter", { min: -60, max: 0, high: -3, value: decibels(m.peak) }), m.peak > 0.001 ? `${decibels(m.peak).toFixed(0)} dB` : "silent")));
  const recent = (folder.game?.recent ?? []).map(({ event, loop, known, values: posted }) =>
    [event + (loop ? " (loop)" : "") + (known ? "" : " (has no file)"), event, Object.entries(posted).map(([name, x]) => `${name} ${Number(x.toPrecision(2))}`).join(", ")]);
  fill($("recent"), recent, (shown) => shown.map(([title, event, posted]) =>
    make("button", { onclick: () => open(folder.state.sounds.find(({ file }) => nameOf(file) === event)?.file ?? folder.show) }, title, make("small", {}, posted))));
}

export function render() {
  const found = findSounds(folder.state.sounds ?? [], synonyms, $("search").value).items;
  const buses = [...Map.groupBy(found, (sound) => String(sound.bus ?? "effects").toLowerCase())].sort();
  fill($("events"), buses, () => buses.flatMap(([bus, sounds]) => [make("h2", {}, bus), ...sounds.map(({ file, help, edited }) =>
    make("button", { id: "event-" + nameOf(file), title: help, onclick: () => open(file) },
      titleOf(nameOf(file)), edited && make("span", { title: "Changed" }, "●")))]));
  for (const event of $("events").querySelectorAll("button")) event.ariaPressed = String(event.id === "event-" + nameOf(folder.show));
  $("event-name").textContent = titleOf(nameOf(folder.show));
  $("event-help").textContent = saved()?.parts[0].title;
  $("score-name").textContent = folder.show;
  $("play-in-game").hidden = $("monitor").hidden = !folder.game;
  $("play-in-game").title = folder.game?.muted ? "The game runs with --mute, so nothing is heard there" : "Play it among the game's other sounds";
  const edited = saved()?.original && saved().original !== text();
  setUsable($("revert"), Boolean(edited));
  fill($("parameters"), [folder.show, (described()?.parameters ?? []).map(({ name, default: first }) => ({ name, default: first }))],
    ([, parameters]) => parameters.map(parameterSlider));
  if (saved()) {
    layers.show(saved(), Object.fromEntries((described().parameters ?? []).map((p) => [p.name, values[p.name] ?? p.default])));
    preview.show({ file: folder.show, text: text(), loop: described().loop, values: { ...values }, solo: layers.solo, edited: Boolean(edited) });
  }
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

export function build(soundManual, synonymLines) {
  const pauseMs = 400; // so that half a number is not saved
  [manual, synonyms] = [soundManual, synonymLines];
  layers = new Layers(manual, synonyms, replay);
  preview = new Preview();
  $("play").onclick = () => preview.play();
  $("play-in-game").onclick = () => audition(nameOf(folder.show), true);
  $("stop").onclick = () => {
    preview.stop();
    if (auditioning) audition("");
  };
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
