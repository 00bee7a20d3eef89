import { setUsable } from "./dom.js";
import { $, fill, make } from "./elements.js";
import { keepFocus } from "./focus.js";
import { announce, ask, folder, history, sync } from "./folder.js";
import { setUpNavigation } from "./navigation.js";
import { followPicks } from "./picking.js";
import * as sound from "./sound.js";
import * as tuning from "./tuning.js";
import { reverse } from "./undo.js";

const catalogue = await ask("catalogue");
tuning.build(catalogue.index, (file) => {
  $("tab-sound").click();
  sound.open(file).then(() => $("play").focus());
});
sound.build(catalogue.sounds, catalogue.index.synonyms);
keepFocus();
setUpNavigation();
const followPick = followPicks((pick, fresh) => {
  if (fresh) $("tab-tuning").click();
  tuning.showPick(pick, fresh);
});

folder.listeners.push(() => {
  const lost = folder.lost && "The tuner has stopped, so nothing is saved. Start it again, and reload this page.";
  const problems = new Set([lost, folder.refused, ...(folder.state.problems ?? []), ...(folder.game?.problems ?? [])].filter(Boolean));
  fill($("problems"), [...problems], (shown) => shown.map((problem) => make("li", {}, problem)));
  $("status").textContent = folder.game ? "● The game is following" : `○ No game is running. To see your changes, run: nishiki --dev --assets "${catalogue.dir}"`;
  setUsable($("undo"), history().undo);
  setUsable($("redo"), history().redo);
  ($("sound").hidden ? tuning : sound).render();
});

for (const tab of ["tuning", "sound"]) {
  $("tab-" + tab).onclick = () => {
    for (const other of ["tuning", "sound"]) {
      $(other).hidden = other !== tab;
      $("tab-" + other).ariaPressed = String(other === tab);
    }
    $("search").value = "";
    if (tab === "sound" && !folder.show) sound.open("sounds/splash.toml");
    announce();
  };
}
$("search").oninput = announce;
const undo = () => reverse("undo", sound.replay);
const redo = () => reverse("redo", sound.replay);
$("undo").onclick = undo;
$("redo").onclick = redo;
document.onkeydown = (event) => {
  const typing = event.target.typed || event.target.matches("textarea, [type=search], #look-name");
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !typing) {
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  }
};

// Asking again and again is how the page follows edits made elsewhere.
async function poll(step, waitMs) {
  await step();
  setTimeout(poll, waitMs(), step, waitMs);
}
poll(sync, () => 400);
poll(async () => {
  folder.game = await ask("game").catch(() => null);
  followPick(folder.game);
  announce();
}, () => ($("sound").hidden ? 250 : 100));
