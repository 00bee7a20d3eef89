// The page's view of the assets folder. One request is under way at a time, so edits arrive in order,
// and all that a drag does meanwhile becomes a single write.

export async function ask(path, body) {
  const response = await fetch("api/" + path, body && { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}

export const folder = {
  state: { changed: {}, looks: [], problems: [] },
  game: null, // its status, while one runs
  refused: "",
  lost: false,
  show: "", // the file of the sound event that is open
  waiting: {}, // the next request
  sending: {},
  listeners: [],
};

export const announce = () => folder.listeners.forEach((listen) => listen());

let busy = null;

// sync sends what is waiting, and resolves once that is saved.
export function sync() {
  busy ??= (async () => {
    do {
      [folder.sending, folder.waiting] = [folder.waiting, {}];
      try {
        folder.state = await ask("sync", { ...folder.sending, show: folder.show, check: !folder.game });
        folder.lost = false;
        if (Object.keys(folder.sending).length) folder.refused = folder.state.refused;
      } catch {
        folder.lost = true;
      }
      folder.sending = {};
      announce();
    } while (Object.keys(folder.waiting).length);
    busy = null;
  })();
  return busy;
}

const past = [];
const future = [];
let dragging = false;

// act does something that can be undone. The steps of one drag are undone together.
export function act(redo, undo, stillDragging = false) {
  past.push({ redo, undo: dragging ? past.pop().undo : undo });
  dragging = stillDragging;
  future.length = 0;
  redo();
  announce();
}

function travel(from, to, way) {
  dragging = false;
  if (from.length) {
    to.push(from.pop());
    to.at(-1)[way]();
    announce();
  }
}

export const undo = () => travel(past, future, "undo");
export const redo = () => travel(future, past, "redo");
export const history = () => ({ undo: past.length > 0, redo: future.length > 0 });
