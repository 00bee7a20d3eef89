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
  waiting: [], // the steps of the next request
  sending: [],
  listeners: [],
};

export const announce = () => folder.listeners.forEach((listen) => listen());

const tab = crypto.randomUUID(); // the server keeps each tab's undo
let busy = null;

// sync sends what is waiting, and resolves once that is saved.
export function sync() {
  busy ??= (async () => {
    do {
      [folder.sending, folder.waiting] = [folder.waiting, []];
      let outcomes = folder.sending.map(() => ({ refused: "The tuner did not answer, so that change is not saved." }));
      try {
        folder.state = await ask("sync", { tab, steps: folder.sending, show: folder.show, check: !folder.game });
        folder.lost = false;
        outcomes = folder.state.outcomes ?? [];
      } catch {
        folder.lost = true;
      }
      if (outcomes.length) folder.refused = outcomes.findLast((outcome) => outcome.refused)?.refused ?? "";
      folder.sending.forEach((step, i) => step.done(outcomes[i]));
      folder.sending = [];
      announce();
    } while (folder.waiting.length);
    busy = null;
  })();
  return busy;
}

// act has the server take a step (see step.go), perhaps after a question. settled then gets the refusal, if any.
export function act(step, settled = () => {}) {
  const last = folder.waiting.at(-1);
  const overtaken = last?.dragging && ["key", "file", "layer", "item"].every((field) => last[field] === step[field]);
  if (overtaken) folder.waiting.pop();
  const done = ({ question, refused, reversed }) => {
    if (!question) settled(refused, reversed);
    else if (confirm(question.text)) act({ ...step, agreed: question.token }, settled);
  };
  folder.waiting.push({ ...step, done });
  sync();
}

export const pending = (matches) => [...folder.sending, ...folder.waiting].some(matches);
export const history = () => ({ undo: folder.state.canUndo, redo: folder.state.canRedo });
