// Small parts that several views are built from.

import { make } from "./elements.js";

/**
 * byId is an element that index.html has.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return element;
}

/**
 * @param {string} text
 * @param {string} title says more, in a tooltip
 * @param {() => void} onclick
 * @param {object} [properties]
 * @returns {HTMLButtonElement}
 */
export function button(text, title, onclick, properties = {}) {
  return make("button", { type: "button", title, onclick, ...properties }, text);
}

/**
 * setUsable dims a button without disabling it, because a disabled button loses the focus.
 * @param {HTMLElement} element
 * @param {boolean} usable
 */
export function setUsable(element, usable) {
  element.ariaDisabled = String(!usable);
}

/**
 * titleOf turns a name such as sand_color into Sand colour.
 * @param {string} name
 */
export function titleOf(name) {
  const words = name.replace(/_(s|m|hz)$/, "").replaceAll("_", " ").replace(/\bcolor\b/, "colour");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * eventName is the name of a sound event, given its file.
 * @param {string} file
 */
export const eventName = (file) => file.replace(/^sounds\/|\.toml$/gi, "").toLowerCase();

/**
 * decodeBytes reads the base64 in which the server sends a file.
 * @param {string} base64
 */
export function decodeBytes(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
