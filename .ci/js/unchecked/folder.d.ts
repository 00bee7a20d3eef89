// tsc reads this in place of the page's folder.js, which is not checked.

export const folder: any;
export function ask(path: string, body?: object): Promise<any>;
export function announce(): void;
export function sync(): Promise<void>;
export function act(step: object, settled?: (refused: string, reversed: any) => void): void;
export function pending(matches: (step: any) => boolean): boolean;
