// What the server sends. Each type follows the Go type that its comment names.

/**
 * assets.Entry.
 * @typedef {object} Entry
 * @property {string} Key
 * @property {"color" | "switch" | "number" | "whole" | "word"} Kind
 * @property {string} Help
 * @property {string} Default
 */

/**
 * group, in topics.go.
 * @typedef {object} Group
 * @property {string} name
 * @property {string} words
 * @property {string} hint
 * @property {string[] | null} surfaces
 * @property {string} beside
 * @property {Entry[] | null} entries
 * @property {string[] | null} borrowed
 */

/** @typedef {{name: string, groups: Group[]}} Topic */

/** @typedef {{synonyms: string[], topics: Topic[]}} Index */

/**
 * link.Pick.
 * @typedef {{id: string, name: string, surfaces: string[], keys: string[] | null}} Pick
 */

/**
 * listedSound, in sounds.go.
 * @typedef {{file: string, help: string, bus: unknown, edited: boolean, new: boolean}} ListedSound
 */

/**
 * state, in tuner.go.
 * @typedef {{changed: Record<string, string>, sounds?: ListedSound[] | null}} State
 */

/**
 * subject, in history.go.
 * @typedef {{do: string, key: string, file: string, layer: number}} StepSubject
 */

/**
 * score.Spec.
 * @typedef {{Name: string, Unit: string, Min: number, Max: number, Default: number}} Spec
 */

/**
 * score.Form.
 * @typedef {object} Form
 * @property {"number" | "whole" | "range" | "list" | "rows" | "curve" | "flag" | "choice" | "samples"} Shape
 * @property {Spec[]} Columns
 * @property {string[]} Choices
 * @property {number} MostRows
 */

/** @typedef {{name: string, title: string, help: string, fine: number}} KeyHelp */

/**
 * soundManual, in soundhelp.go.
 * @typedef {object} Manual
 * @property {KeyHelp[]} keys
 * @property {KeyHelp[]} parameters
 * @property {Record<string, Form>} eventForms
 * @property {Record<string, Form>} layerForms
 */

/**
 * soundPart, in soundtext.go.
 * @typedef {{title: string, entries: {key: string, value: unknown}[] | null}} Part
 */

/**
 * soundFile, in sounds.go.
 * @typedef {{file: string, text: string, parts: Part[], originalParts: Part[]}} Score
 */

/**
 * A control in the page, and how to give it a value. A curve can also mark the value that the preview is heard with.
 * @template T
 * @typedef {{element: HTMLElement, show: (value: T) => void, mark?: (x: number | undefined) => void}} Control
 */

export {};
