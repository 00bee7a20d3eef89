// Draws the Tuning tab around its rows: the list of topics, and a card for each group.

import { button, byId, eventName, titleOf } from "./dom.js";
import { fill, make } from "./elements.js";
import { act } from "./folder.js";
import { changedPlace, keysOf, pickedPlace } from "./views.js";

/** @import {Entry, ListedSound, State, Topic} from "./types.js" */
/** @import {Card, View, Views} from "./views.js" */

/**
 * drawView lays the rows of a view out. The rows themselves last, so that a box keeps what is typed in it.
 * @param {View} view
 * @param {(key: string) => HTMLElement} rowOf
 * @param {(file: string) => void} openSound
 */
export function drawView(view, rowOf, openSound) {
  fill(byId("tunables", HTMLElement), view, () => [
    make("h2", {}, view.title),
    make("p", { className: "hint", hidden: !view.note }, view.note),
    jumpBar(view.cards),
    ...view.cards.map((card, n) => cardOf(card, n, rowOf)),
    make("section", { className: "card", id: "sounds-found", hidden: !view.sounds.length },
      make("header", {}, make("h3", {}, "Sounds")), ...view.sounds.map((sound) => soundRow(sound, openSound))),
  ]);
}

/**
 * jumpBar leads to each card of a long view.
 * @param {Card[]} cards
 */
function jumpBar(cards) {
  const mostLinks = 12;
  const links = cards.slice(0, mostLinks).map((card, n) => button(card.title, "Go to this group", () => {
    const section = byId(`card-${n}`, HTMLElement);
    section.scrollIntoView();
    section.querySelector("input")?.focus({ preventScroll: true });
  }));
  return make("div", { className: "jumps", hidden: cards.length < 3 }, ...links);
}

/**
 * @param {Card} card
 * @param {number} n
 * @param {(key: string) => HTMLElement} rowOf
 */
function cardOf(card, n, rowOf) {
  const heading = make("h3", {}, card.title, card.topic && make("small", {}, card.topic));
  const hint = card.hint && make("p", { className: "hint" }, card.hint);
  const palette = make("div", { className: "palette" });
  return make("section", { className: "card", id: `card-${n}` }, make("header", {}, heading, palette, hint), ...card.keys.map(rowOf));
}

/**
 * @param {ListedSound} sound
 * @param {(file: string) => void} openSound
 */
function soundRow({ file, help, edited, new: isNew }, openSound) {
  const reset = () => act({ do: "resetSound", file });
  return make("div", { className: edited ? "row changed" : "row", id: file },
    make("label", {}, make("b", {}, titleOf(eventName(file))), make("code", {}, file), make("small", {}, help)),
    make("div", { className: "control" }, button("Open", "Hear and edit it in the Sound tab", () => openSound(file))),
    !isNew && button("Reset", "Back to the game's own", reset, { className: "reset" }));
}

/**
 * resetButton shows the game's own value, to compare with.
 * @param {Entry} entry
 * @param {() => void} reset
 */
export function resetButton({ Kind, Default }, reset) {
  const element = button("Reset to ", `Back to the game's own, ${Default}`, reset, { className: "reset", ariaLabel: `Reset to ${Default}` });
  element.append(Kind === "color" ? dots([Default]) : Default);
  return element;
}

/**
 * drawPlaces lists the topics, each with a few of its colours and the number of its changes.
 * @param {Views} views
 * @param {State} state
 * @param {boolean} searching
 * @param {(place: string) => void} turnTo
 */
export function drawPlaces(views, state, searching, turnTo) {
  const sounds = (state.sounds ?? []).filter((sound) => sound.edited);
  const places = [
    { name: changedPlace, changes: Object.keys(state.changed).length + sounds.length, colors: [] },
    ...(views.pick ? [{ name: pickedPlace, changes: 0, colors: [] }] : []),
    ...views.index.topics.map((topic) => summaryOf(topic, state)),
  ].map((place) => ({ ...place, open: place.name === views.place && !searching }));
  fill(byId("sections", HTMLElement), places, () => places.map(({ name, changes, colors, open }) =>
    make("button", { id: `place-${name}`, ariaPressed: String(open), onclick: () => turnTo(name) },
      make("span", {}, name), changes > 0 && make("span", { className: "count", title: "Changes" }, String(changes)), dots(colors))));
}

/**
 * @param {Topic} topic
 * @param {State} state
 */
function summaryOf(topic, state) {
  const colors = topic.groups.flatMap((group) => group.entries ?? []).filter((entry) => entry.Kind === "color").slice(0, 3);
  return {
    name: topic.name,
    changes: topic.groups.flatMap(keysOf).filter((key) => key in state.changed).length,
    colors: colors.map((entry) => state.changed[entry.Key] ?? entry.Default),
  };
}

/** @param {string[]} colors */
function dots(colors) {
  return make("span", { className: "dots" }, ...colors.map((color) => {
    const dot = make("i");
    dot.style.background = color;
    return dot;
  }));
}
