// What a reader has done to a live report, which must outlast its redrawing.

/** @typedef {(container: HTMLElement) => () => void} Keeper notes something, and returns what puts it back */

/** @type {Keeper} */
function keepUnfolded(container) {
  const all = () => [...container.querySelectorAll("details")];
  // Its summary may hold a count that grows.
  /** @param {HTMLElement} details */
  const keyOf = (details) => details.firstElementChild?.textContent?.replace(/[\d,]/g, "");
  const open = new Map(all().map((details) => [keyOf(details), details.open]));
  return () => all().forEach((details) => (details.open = open.get(keyOf(details)) ?? details.open));
}

/** @type {Keeper} */
function keepScrolling(container) {
  const all = () => [...container.querySelectorAll(".scroller, .config")];
  const scrolled = new Map(all().map((part) => [part.ariaLabel, [part.scrollLeft, part.scrollTop]]));
  return () => {
    for (const part of all()) [part.scrollLeft, part.scrollTop] = scrolled.get(part.ariaLabel) ?? [0, 0];
  };
}

/** @type {Keeper} */
function keepFocus(container) {
  const all = () => [...container.querySelectorAll("button:not([tabindex]), summary, input, [tabindex='0']")];
  const focused = all().findIndex((control) => control === document.activeElement);
  return () => {
    const control = all()[focused];
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  };
}

/**
 * The place after so many characters of an element's text.
 * @param {Element} element
 * @param {number} offset
 * @param {boolean} isEnd between two nodes, an end belongs to the first and a start to the second
 * @returns {[Node, number]}
 */
function placeIn(element, offset, isEnd) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    if (offset < node.length || (isEnd && offset === node.length)) return [node, offset];
    offset -= node.length;
  }
  return [element, element.childNodes.length];
}

/**
 * @param {string} whole
 * @param {string} part
 * @param {number} place
 * @returns {number | undefined} where the part begins, nearest to that place
 */
function findNear(whole, part, place) {
  const found = [whole.lastIndexOf(part, place), whole.indexOf(part, place)].filter((at) => at >= 0);
  return found.sort((a, b) => Math.abs(a - place) - Math.abs(b - place))[0];
}

/**
 * The same text is selected again. If its figures have changed, the same stretch of its card is.
 * @type {Keeper}
 */
function keepSelection(container) {
  const selection = getSelection();
  const range = selection && !selection.isCollapsed && selection.getRangeAt(0);
  if (!range || !container.contains(range.commonAncestorContainer)) return () => {};
  const blocks = () => [...container.querySelectorAll("section, .report-heading, .verdict")];
  /** @param {Element} block */
  const keyOf = (block) => block.ariaLabel ?? block.className;
  const oldBlock = blocks().find((block) => block.contains(range.commonAncestorContainer));
  const before = new Range();
  before.setStart(oldBlock ?? container, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const oldStart = String(before).length;
  const text = String(range);

  return () => {
    const block = oldBlock ? blocks().find((each) => keyOf(each) === keyOf(oldBlock)) : container;
    const start = findNear(block?.textContent ?? "", text, oldStart) ?? (oldBlock && oldStart);
    if (!block || start === undefined) return;
    selection.setBaseAndExtent(...placeIn(block, start, false), ...placeIn(block, start + text.length, true));
  };
}

/**
 * @param {HTMLElement} container
 * @param {() => void} redraw
 */
export function keepingPlace(container, redraw) {
  const restorers = [keepUnfolded, keepScrolling, keepFocus, keepSelection].map((keep) => keep(container));
  redraw();
  for (const restore of restorers) restore();
}
