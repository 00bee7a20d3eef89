// tsc reads this in place of the page's elements.js, which is not checked.

export function make(tag: string, properties?: object, ...children: unknown[]): any;
export function fill<T>(element: Element, shown: T, build: (shown: T) => unknown[]): void;
export function textBox(properties: object, change: (typed: string) => void): any;
export function number(spec: object, change: (typed: string, dragging: boolean) => void): any;
