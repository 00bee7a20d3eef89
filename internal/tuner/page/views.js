// Chooses which tunables and sounds the Tuning tab shows: a topic, the changes, a search, or what was clicked in the game.

import { eventName } from "./dom.js";
import { searcher } from "./search.js";

/** @import {Entry, Group, Index, ListedSound, Pick, State, Topic} from "./types.js" */

/** @typedef {{title: string, topic?: string, hint?: string, keys: string[]}} Card */

/** @typedef {{title: string, note: string, cards: Card[], sounds: ListedSound[]}} View */

/** @typedef {{topic: Topic, group: Group, entry: Entry}} Placed */

export const changedPlace = "Changed";
export const pickedPlace = "Picked";

/** @type {Record<string, string>} */
const surfaceNames = {
  water: "Water", bank: "The bank", ground: "The ground", gravel: "Gravel, sand or pebbles",
  outskirts: "Beyond the garden", scenery: "A plant or an item", koi: "A koi", visitor: "A visitor",
  interface: "The interface", card: "A card",
};

/** @param {Group} group */
export const keysOf = (group) => (group.entries ?? []).map((entry) => entry.Key);

/**
 * findSounds searches the names and the help of sound events.
 * @param {ListedSound[]} sounds
 * @param {string[]} synonyms
 * @param {string} query
 */
export function findSounds(sounds, synonyms, query) {
  if (!query.trim()) return { items: sounds, complete: true };
  return searcher(sounds.map((item) => ({ item, texts: [[eventName(item.file), 4], [item.help, 1], ["sound", 1]] })), synonyms)(query);
}

export class Views {
  /** @param {Index} index */
  constructor(index) {
    this.index = index;
    this.placed = index.topics.flatMap((topic) => topic.groups.flatMap((group) => (group.entries ?? []).map((entry) => ({ topic, group, entry }))));
    this.search = searcher(this.placed.map((item) => ({ item, texts: textsOf(item) })), index.synonyms);
    /** A topic's name, changedPlace or pickedPlace. */
    this.place = index.topics[0].name;
    /** @type {Pick | null} */
    this.pick = null;
    /**
     * The keys under Changed. One that is reset stays until the artist leaves, so that nothing moves under their hand.
     * @type {Set<string>}
     */
    this.listed = new Set();
    /** @type {{query: string, view: View} | null} */
    this.lastSearch = null;
  }

  /** @param {string} place */
  turnTo(place) {
    this.place = place;
    this.listed.clear();
  }

  /**
   * @param {string} query
   * @param {State} state
   * @returns {View}
   */
  current(query, state) {
    if (query.trim()) return this.found(query, state.sounds ?? []);
    if (this.place === changedPlace) return this.changes(state);
    if (this.place === pickedPlace && this.pick) return this.picked(this.pick);
    return { title: this.place, note: "", sounds: [], cards: cardsOf(this.placed.filter(({ topic }) => topic.name === this.place), false) };
  }

  /**
   * @param {string} query
   * @param {ListedSound[]} allSounds
   */
  found(query, allSounds) {
    if (this.lastSearch?.query !== query) {
      const exact = this.placed.filter(({ entry }) => entry.Key === query.trim());
      const { items, complete } = exact.length ? { items: exact, complete: true } : this.search(query);
      const partly = items.length ? "No tunable has all of those words. These have some of them." : "No tunable has those words.";
      this.lastSearch = { query, view: { title: `“${query.trim()}”`, note: complete && items.length ? "" : partly, cards: cardsOf(items, true), sounds: [] } };
    }
    const sounds = findSounds(allSounds, this.index.synonyms, query);
    return { ...this.lastSearch.view, sounds: sounds.complete ? sounds.items : [] };
  }

  /** @param {State} state */
  changes(state) {
    Object.keys(state.changed).forEach((key) => this.listed.add(key));
    const cards = cardsOf(this.placed.filter(({ entry }) => this.listed.has(entry.Key)), true);
    const sounds = (state.sounds ?? []).filter((sound) => sound.edited);
    const note = cards.length + sounds.length ? "" : "Everything is as the game has it.";
    return { title: "Changed", note, cards, sounds };
  }

  /** @param {Pick} pick */
  picked(pick) {
    /** @type {Card[]} */
    const cards = [];
    const unseen = new Set(this.placed.map(({ entry }) => entry.Key));
    /** @param {Card} card */
    const add = (card) => cards.push({ ...card, keys: card.keys.filter((key) => unseen.delete(key)) });
    add({ title: "Its own colours", hint: "Other things may share them.", keys: withPairsTogether(pick.keys ?? []) });
    for (const topic of this.index.topics) {
      for (const group of topic.groups.filter(({ beside }) => pick.keys?.includes(beside))) {
        add({ title: group.name, topic: topic.name, keys: keysOf(group) });
      }
    }
    for (const surface of pick.surfaces) {
      for (const topic of this.index.topics) {
        for (const group of topic.groups.filter(({ surfaces }) => surfaces?.includes(surface))) {
          add({ title: group.name, topic: topic.name, keys: [...keysOf(group), ...(group.borrowed ?? [])] });
        }
      }
    }
    const lacking = (pick.keys ?? []).filter((key) => !this.placed.some(({ entry }) => entry.Key === key));
    const note = lacking.length ? `It also has ${lacking.join(", ")}. Start the tuner with --mods to list a mod's tunables.` : "";
    return { title: `You clicked: ${nameOf(pick)}`, note, cards: cards.filter(({ keys }) => keys.length), sounds: [] };
  }
}

/** @param {Pick} pick */
function nameOf({ name, surfaces: [surface] }) {
  const kind = surfaceNames[surface].toLowerCase();
  if (!name) return kind;
  return surface === "scenery" ? name : `${name}, ${kind}`;
}

/**
 * withPairsTogether puts the shaded and the sunlit colour of a leaf next to each other.
 * @param {string[]} keys
 */
const withPairsTogether = (keys) => [...Map.groupBy(keys, (key) => key.replace(/(_tip)?_color$/, "")).values()].flat();

/**
 * @param {Placed} placed
 * @returns {[string, number][]}
 */
function textsOf({ topic, group, entry }) {
  const [section, name] = entry.Key.split(".");
  const kind = entry.Kind === "color" ? "color" : "";
  const leads = group.entries?.slice(0, 2).includes(entry); // a group lists first what matters most
  return [[`${name} ${kind}`, 6], [`${group.name} ${group.words}`, leads ? 9 : 5], [topic.name, 2], [entry.Help, 2], [section, 1]];
}

/**
 * cardsOf gathers tunables by their groups, in the order in which they come.
 * @param {Placed[]} placed
 * @param {boolean} nameTopics
 * @returns {Card[]}
 */
function cardsOf(placed, nameTopics) {
  return [...Map.groupBy(placed, ({ group }) => group)].map(([group, members]) => ({
    title: group.name, topic: nameTopics ? members[0].topic.name : "", hint: group.hint, keys: members.map(({ entry }) => entry.Key),
  }));
}
