// The eyedropper: asks the game for the next click, and follows what is clicked there.

import { byId, setUsable } from "./dom.js";
import { attempt } from "./notices.js";
import { ask } from "./folder.js";

/** @import {Pick} from "./types.js" */

/** @typedef {{picking: boolean, pick: Pick | null} | null} Game */

/**
 * followPicks sets the button up. Call what it returns with each status of the game.
 * @param {(pick: Pick, fresh: boolean) => void} picked a pick is not fresh if it is from before the page was opened
 * @returns {(game: Game) => void}
 */
export function followPicks(picked) {
  const toggle = byId("pick", HTMLButtonElement);
  toggle.onclick = () => attempt(() => ask("picking", { on: toggle.ariaPressed !== "true" }));
  let first = true;
  let lastId = "";
  return (game) => {
    setUsable(toggle, Boolean(game));
    toggle.ariaPressed = String(Boolean(game?.picking));
    byId("picking", HTMLElement).hidden = !game?.picking;
    if (game?.pick && game.pick.id !== lastId) {
      lastId = game.pick.id;
      picked(game.pick, !first);
    }
    first = false;
  };
}
