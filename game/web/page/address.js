// Keeps the address, the title and the Back button in step with the game, and tells a screen reader
// what happens. Whatever the game says is set as text, never as HTML.
/** @import { RunningGame } from "./running_game.js" */
/** @import { Status } from "./messages.js" */
import { element } from "./elements.js";

export const site = new URL(".", location.href).href;

export function fragment() {
  return location.hash.slice(1);
}

/**
 * @param {string} id
 * @param {string} text
 */
function announce(id, text) {
  const region = element(id, HTMLElement);
  if (region.textContent !== text) region.textContent = text;
}

/** @param {Status} status */
function describe({ level, notice, unsaved, focus }) {
  const name = level ? level.code || level.mode : "";
  const ending = level && level.outcome !== "playing" ? ` ${level.outcome}` : "";
  document.title = level ? `${name}${ending} · Perennial` : "Perennial";
  announce("status", name + ending);
  announce("remarks", [notice || focus, unsaved].filter(Boolean).join(". "));
}

/**
 * The page has two entries in the history. Away from the home screen it is on the second, so that
 * Back comes to the first, and the game hears of it.
 * @param {RunningGame} game
 */
export function connectAddress(game) {
  let isHome = true;
  let hasPlayed = history.state === "second";
  /** @type {string | undefined} */
  let wanted;
  const keepInStep = () => {
    if (wanted === undefined) return;
    // A browser skips an entry that was added before the player had touched the page.
    if (!isHome && hasPlayed && history.state === "first") history.pushState("second", "");
    if (wanted !== fragment()) {
      history.replaceState(history.state, "", location.pathname + (wanted && `#${wanted}`));
    }
  };
  history.replaceState(history.state ?? "first", "");

  game.on("status", (status) => {
    describe(status);
    if (status.isLoading) return;
    isHome = status.isHome;
    wanted = status.fragment;
    keepInStep();
  });
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => {
      hasPlayed = true;
      keepInStep();
    });
  }
  addEventListener("popstate", ({ state }) => {
    if (state === null) {
      // Someone has followed another link, in this tab.
      history.replaceState("second", "");
      if (fragment()) game.send({ type: "link", fragment: fragment() });
    } else if (isHome) {
      if (state === "first") history.back();
    } else {
      game.send({ type: "back" });
      game.send({ type: "frame" });
      keepInStep();
    }
  });
}
