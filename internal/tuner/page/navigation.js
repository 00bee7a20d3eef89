// Getting around: the drawer that holds the lists in a narrow window, and the keys of the whole page.

import { byId } from "./dom.js";
import { controlsIn } from "./focus.js";
import { announce, folder } from "./folder.js";

/** @param {string} selector */
const inOpenTab = (selector) => /** @type {HTMLElement} */ (document.querySelector(`.tab:not([hidden]) ${selector}`));

/** enterControls moves the focus to the first control of the open tab. */
function enterControls() {
  const main = inOpenTab("main");
  const first = main.querySelector(".row");
  controlsIn(first ?? main)[0]?.focus();
}

export function setUpNavigation() {
  const toggle = byId("drawer", HTMLButtonElement);
  const search = byId("search", HTMLInputElement);
  /** @param {boolean} open */
  const setDrawer = (open) => {
    const wasInside = inOpenTab("nav").contains(document.activeElement);
    toggle.ariaExpanded = String(open);
    document.body.classList.toggle("browsing", open);
    if (!open && wasInside) toggle.focus(); // in a wide window the toggle is hidden, and the focus stays
  };
  toggle.onclick = () => setDrawer(toggle.ariaExpanded !== "true");
  for (const id of ["sections", "events"]) byId(id, HTMLElement).addEventListener("click", () => setDrawer(false), true);
  byId("skip", HTMLButtonElement).onclick = enterControls;

  search.addEventListener("input", () => {
    setDrawer(search.value !== "" && !byId("sound", HTMLElement).hidden); // the events that it finds are in the drawer
    inOpenTab(".pane").scrollTop = 0;
  });
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    if (byId("sound", HTMLElement).hidden) enterControls();
    else controlsIn(byId("events", HTMLElement))[0]?.focus();
  });
  document.addEventListener("keydown", (event) => {
    const inText = event.target instanceof Element && event.target.matches("textarea, [type=text], [type=search]");
    if ((event.key === "/" && !inText) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      search.focus();
      search.select();
    } else if (event.key === "Escape") {
      setDrawer(false);
      folder.refused = "";
      announce();
    }
  });
}
