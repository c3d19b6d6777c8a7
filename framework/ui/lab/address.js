// The address's fragment, which holds the lab's whole state.
/** @import { LabState } from "./types.js" */
import { fromFields, toFields } from "./state.js";

// Browsers allow a page about ten changes a second; past that Chromium drops them and Safari throws.
const pauseMs = 150;
// Marks the entries of the history that the lab wrote, as against an address that was typed or followed.
const ownEntry = "lab";
const lastAddressKey = "taikai-last-address";

/**
 * A browser may be set to refuse all storage.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

/**
 * A reload fetches the address as it was when the reload began, which may lack the last changes.
 * Call this before waiting for anything, since the user may go Back meanwhile.
 */
export function catchUpAfterReload() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  withStorage((storage) => {
    const last = storage.getItem(lastAddressKey);
    storage.removeItem(lastAddressKey);
    if (last && arrival?.type === "reload") history.replaceState(ownEntry, "", last);
  });
}

export class Address {
  /** @type {string | null} */
  #unwritten = null;
  #pausing = false;
  #known = location.hash;

  /** @param {() => void} onNavigate */
  constructor(onNavigate) {
    // Not hashchange, which comes later: by then the view on show may have written over the new address.
    addEventListener("popstate", () => {
      this.#unwritten = null;
      if (location.hash === this.#known) return;
      this.#known = location.hash;
      onNavigate();
    });
    addEventListener("beforeunload", () => this.#flush());
    addEventListener("pagehide", () =>
      withStorage((storage) => storage.setItem(lastAddressKey, this.#unwritten ?? location.hash)),
    );
  }

  get isRevisit() {
    return history.state === ownEntry;
  }

  /**
   * @param {string[]} names of the views, the usual one first
   * @returns {LabState}
   */
  read(names) {
    const [, name, query] = /^#?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
    const view = names.includes(name) ? name : names[0];
    const { game = "", ...fields } = Object.fromEntries(new URLSearchParams(query));
    return query ? fromFields(view, game, fields) : { view, game, views: new Map() };
  }

  /** @param {LabState} state */
  write(state) {
    const query = new URLSearchParams({ game: state.game, ...toFields(state) });
    // Results has no state, but a reload there must not lose that of the others.
    this.#unwritten = state.view === "results" && query.size === 1 ? "#results" : `#${state.view}?${query}`;
    if (!this.#pausing) this.#writeAndPause();
  }

  /** Keeps the present address for the Back button. */
  push() {
    this.#flush();
    history.pushState(ownEntry, "");
  }

  #writeAndPause() {
    this.#pausing = this.#unwritten !== null;
    this.#flush();
    if (this.#pausing) setTimeout(() => this.#writeAndPause(), pauseMs);
  }

  #flush() {
    if (this.#unwritten !== null) history.replaceState(ownEntry, "", this.#unwritten);
    this.#unwritten = null;
    this.#known = location.hash;
  }
}
