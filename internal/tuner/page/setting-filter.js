// Narrows a sound's many rows to those that fit some words, in all its layers at once.

import { byId } from "./dom.js";
import { announce } from "./folder.js";
import { searcher } from "./search.js";

/** @import {Findable} from "./search.js" */

export class SettingFilter {
  /** @param {string[]} synonyms */
  constructor(synonyms) {
    this.synonyms = synonyms;
    this.box = byId("setting-search", HTMLInputElement);
    this.box.oninput = announce;
    /** @type {Findable<HTMLElement>[]} */
    this.rows = [];
    /**
     * The query that the rows show.
     * @type {string | null}
     */
    this.applied = null;
  }

  get query() {
    return this.box.value.trim();
  }

  clear() {
    this.box.value = "";
  }

  forgetRows() {
    this.rows = [];
    this.applied = null;
  }

  /**
   * @param {HTMLElement} row
   * @param {string} words that find it
   */
  add(row, words) {
    this.rows.push({ item: row, texts: [[words, 1]] });
  }

  apply() {
    const { query } = this;
    if (query === this.applied) return;
    this.applied = query;
    const found = new Set(query ? searcher(this.rows, this.synonyms)(query).items : this.rows.map(({ item }) => item));
    for (const { item } of this.rows) item.hidden = !found.has(item);
    byId("layers", HTMLElement).classList.toggle("filtered", query !== "");
    byId("no-setting", HTMLElement).hidden = query === "" || found.size > 0;
  }
}
