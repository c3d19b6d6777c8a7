/** @import { Fields, LabState, Place, ViewState } from "./types.js" */
import { inView, isSamePlace, start } from "./place.js";

/** The view that keeps its own game. The others follow the position in hand. */
const keeper = "play";

/** What has been done with one game: the position in hand, and what each view wants kept. */
export class Work {
  /** @type {Map<string, ViewState>} */
  views = new Map();
  #inHand = start;
  /** @type {Set<string>} the views whose state came from outside, and has yet to be handed to them */
  #unread = new Set();

  /**
   * @param {string} view
   * @param {Place} place
   */
  setPlace(view, place) {
    const before = this.views.get(view);
    this.#inHand = inView(place);
    this.views.set(view, { ...before, place });
    if (before?.place && isSamePlace(inView(before.place), this.#inHand)) return;
    // The others will open here, where the frame of another position means nothing.
    for (const [name, { fields }] of this.views)
      if (name !== view && name !== keeper) this.views.set(name, { fields: fields && { ...fields, frame: undefined } });
  }

  /**
   * @param {string} view
   * @param {Fields} fields
   */
  keep(view, fields) {
    this.views.set(view, { ...this.views.get(view), fields });
  }

  /**
   * Takes in an address or a file. One that says nothing of a view's settings leaves them as they are.
   * @param {LabState} state
   * @param {boolean} isRevisit going Back to one view must not undo later work in another
   */
  restore({ view, views }, isRevisit) {
    for (const [name, { place, fields }] of views) {
      const present = this.views.get(name);
      if (isRevisit && name !== view && present) continue;
      this.views.set(name, { place, fields: fields ?? (isRevisit ? undefined : present?.fields) ?? {} });
      this.#unread.add(name);
    }
  }

  /**
   * What a view is entered with.
   * @param {string} view
   * @param {Place} [sent] a position that the user has sent there
   */
  arrive(view, sent) {
    const { place: own, fields } = this.views.get(view) ?? {};
    const isRestored = this.#unread.delete(view);
    const whole = sent ?? (isRestored || view === keeper ? own : undefined) ?? this.#inHand;
    const place = view === keeper ? whole : inView(whole);
    this.views.set(view, { place, fields });
    return { place, chosen: isRestored || sent !== undefined, fields: isRestored ? fields : undefined };
  }
}
