// Undo and redo say what they have reversed, because that may be out of sight.

import { eventName, titleOf } from "./dom.js";
import { act } from "./folder.js";
import { tell } from "./notices.js";

/** @import {StepSubject} from "./types.js" */

/** @param {StepSubject} subject */
function describe({ do: kind, key, file, layer }) {
  const sound = titleOf(eventName(file));
  /** @type {Record<string, string>} */
  const names = {
    set: `the change to ${titleOf(key.slice(key.indexOf(".") + 1))} (${key})`,
    saveLook: "replacing a look",
    wearLook: "choosing a look",
    deleteLook: "deleting a look",
    addLayer: `adding a layer to ${sound}`,
    removeLayer: `removing layer ${layer} of ${sound}`,
    typeSound: `typing in the text of ${sound}`,
    resetSound: `resetting ${sound}`,
  };
  return names[kind] ?? `the change to ${key} in ${layer ? `layer ${layer} of ${sound}` : sound}`;
}

/**
 * @param {"undo" | "redo"} direction
 * @param {(refused: string) => void} settled
 */
export function reverse(direction, settled) {
  act({ do: direction }, (refused, reversed) => {
    if (reversed) tell(`${direction === "undo" ? "Undone" : "Redone"}: ${describe(reversed)}.`);
    settled(refused);
  });
}
