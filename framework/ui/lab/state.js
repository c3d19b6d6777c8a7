// The lab's state as named pieces of text, which is how both the address and a saved game hold it.
// The fields of the view on show have plain names, and another view's have its name in front: `play.seed`.
/** @import { Fields, LabState, Place, ViewState } from "./types.js" */
import { inView, isSamePlace, start } from "./place.js";

/**
 * @param {Place} place
 * @returns {Fields}
 */
function placeFields({ board, moves, ply }) {
  return { board: board || undefined, moves: moves.join(" "), ply: ply?.toString() };
}

/**
 * @param {LabState} state
 * @returns {Record<string, string>}
 */
export function toFields({ view, views }) {
  const { place: onShow = start, fields: own } = views.get(view) ?? {};
  /** @type {Fields} */
  const all = { ...placeFields(onShow), ...own };
  all.moves ||= undefined;
  for (const [name, { place, fields = {} }] of views) {
    if (name === view || Object.values(fields).every((text) => text === undefined)) continue;
    const differs = place && !isSamePlace(place, inView(onShow));
    for (const [key, text] of Object.entries({ ...(differs && placeFields(place)), ...fields }))
      all[`${name}.${key}`] = text;
  }
  return Object.fromEntries(Object.entries(all).flatMap(([key, text]) => (text === undefined ? [] : [[key, text]])));
}

/**
 * @param {Fields} all of one view
 * @param {Place} fallback
 * @returns {ViewState}
 */
function readView({ board, moves, ply, ...fields }, fallback) {
  const place = { board: board ?? "", moves: moves ? moves.split(" ") : [] };
  const hasPlace = board !== undefined || moves !== undefined;
  return {
    place: !hasPlace ? fallback : /^\d+$/.test(ply ?? "") ? { ...place, ply: Number(ply) } : place,
    fields: Object.keys(fields).length ? fields : undefined,
  };
}

/**
 * @param {string} view
 * @param {string} game
 * @param {Record<string, string>} all
 * @returns {LabState}
 */
export function fromFields(view, game, all) {
  /** @type {Map<string, Fields>} */
  const byView = new Map();
  for (const [name, text] of Object.entries(all)) {
    const [, owner = view, key] = /^(?:(\w+)\.)?(.*)$/s.exec(name) ?? [];
    byView.set(owner, { ...byView.get(owner), [key]: text });
  }
  const onShow = readView(byView.get(view) ?? {}, start);
  const views = new Map([...byView].map(([name, fields]) => [name, readView(fields, inView(onShow.place ?? start))]));
  return { view, game, views: views.set(view, onShow) };
}
