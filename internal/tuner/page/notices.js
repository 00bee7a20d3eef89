// What the foot of the page says about an action that is not a step of the folder.

import { byId } from "./dom.js";
import { announce, folder } from "./folder.js";

/**
 * attempt runs an action, and shows why it failed if it does.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  try {
    await action();
    folder.refused = "";
  } catch (error) {
    folder.refused = error instanceof Error ? error.message : String(error);
  }
  announce();
}

const shownMs = 12000;
let timer = 0;

/**
 * tell shows good news for a while.
 * @param {string} text
 */
export function tell(text) {
  const news = byId("news", HTMLElement);
  news.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => news.replaceChildren(), shownMs);
}
