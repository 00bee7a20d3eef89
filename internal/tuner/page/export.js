// Downloads a look as a mod.

import { decodeBytes } from "./dom.js";
import { make } from "./elements.js";
import { ask, sync } from "./folder.js";
import { attempt, tell } from "./notices.js";

/**
 * exportLook downloads a saved look, or with no file the changes as they are now.
 * @param {{file?: string, name: string}} look
 */
export function exportLook({ file, name }) {
  return attempt(async () => {
    await sync(); // the last edit may still be on its way
    /** @type {{name: string, zip: string, needs: string[] | null}} */
    const mod = await ask("export", { file, name });
    const href = URL.createObjectURL(new Blob([decodeBytes(mod.zip)], { type: "application/zip" }));
    make("a", { href, download: mod.name }).click();
    const savingMs = 60000;
    setTimeout(() => URL.revokeObjectURL(href), savingMs);
    const needs = mod.needs ? ` It works only beside the mods that have these sections: ${mod.needs.join(", ")}.` : "";
    tell(`Exported ${mod.name}. A player drops it on the Mods page of the game's menu.${needs}`);
  });
}
