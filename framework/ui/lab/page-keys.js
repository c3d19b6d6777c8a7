// Decides whether a key is for the control that has the focus, or for the view.

const listKeys = ["ArrowUp", "ArrowDown"];

/** @param {KeyboardEvent} event */
function isTaken({ target, key, defaultPrevented, ctrlKey, metaKey, altKey }) {
  if (defaultPrevented || ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  return !!target.closest("input[type=text], dialog") || (target.matches("[type=range]") && key.length > 1);
}

/**
 * A list keeps the focus after a choice, but the next key is meant for the view. Only somebody who came to the list
 * with Tab is still choosing.
 * @param {(event: KeyboardEvent) => boolean} handle returns whether it used the key
 */
export function listenForKeys(handle) {
  let cameByTab = false;
  document.addEventListener("pointerdown", () => (cameByTab = false));
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    cameByTab ||= key === "Tab";
    const isOnList = target instanceof HTMLSelectElement;
    if (isTaken(event) || (isOnList && cameByTab && listKeys.includes(key))) return;
    const wouldChangeList = isOnList && !cameByTab && /^(\S|Arrow.*|Page.*|Home|End)$/u.test(key);
    if (handle(event) || wouldChangeList) event.preventDefault();
  });
}
