import { button, enable, icon, select } from "../common/controls.js";
import { fill, html, set } from "../common/dom.js";
import { count } from "../common/format.js";
import { Transport } from "../common/transport.js";
import { Latest } from "./api.js";

const framesPerSecond = [1, 3, 10, 100, 1000, 10_000, 100_000];

/** The frame on show, with the controls that play and step through the frames. */
export class SearchClock {
  /** It may lie beyond the last one, so that a shorter search on the way to a longer one does not lose it. */
  #wanted = 0;
  #last = 0;
  #isWaiting = false;
  #playing = false;
  #run = new Latest();
  #onFrame;
  #playButton = button([icon("play"), "Play"], () => this.toggle(), { class: "primary play-button" });
  #speed = select(
    framesPerSecond.map((speed) => [String(speed), `${count(speed)} / s`]),
    () => {},
  );
  // The end of a search that is still to come is not known.
  #transport = new Transport("frame", (frame) => this.seek(this.#isWaiting && frame === this.#last ? Infinity : frame));
  element = html("div", { class: "card playback" }, this.#playButton, this.#speed, this.#transport.element);

  /** @param {() => void} onFrame */
  constructor(onFrame) {
    this.#onFrame = onFrame;
    set(this.#speed, { "aria-label": "Speed in frames a second" }).value = "3";
  }

  get frame() {
    return this.#isWaiting || !this.#last ? this.#wanted : Math.min(this.#wanted, this.#last);
  }

  /**
   * @param {number} last
   * @param {boolean} isWaiting for a search. The controls then stay as they are, and playing waits too.
   */
  setRange(last, isWaiting) {
    this.#isWaiting = isWaiting;
    if (!isWaiting) this.#last = last;
    enable(this.#playButton, isWaiting || last > 0);
    this.#show(this.#wanted === Infinity && !isWaiting ? last : this.#wanted);
  }

  /** @param {number} frame */
  seek(frame) {
    this.pause();
    this.#show(frame);
  }

  pause() {
    this.#setPlaying(false);
  }

  toggle() {
    this.#setPlaying(!this.#playing);
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    if (event.key === "p") this.toggle();
    return event.key === "p" || this.#transport.handleKey(event);
  }

  /** @param {number} frame */
  #show(frame) {
    this.#wanted = frame;
    this.#transport.show(Math.min(frame, this.#last), this.#last);
    this.#onFrame();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    if (playing === this.#playing) return;
    const running = this.#run.begin();
    this.#playing = playing;
    fill(this.#playButton, icon(playing ? "pause" : "play"), playing ? "Pause" : "Play");
    if (playing) this.#play(running);
  }

  /** @param {() => boolean} running */
  async #play(running) {
    /** @type {number | undefined} */
    let position;
    for (let before = performance.now(); running(); await new Promise(requestAnimationFrame)) {
      const seconds = (performance.now() - before) / 1000;
      before = performance.now();
      if (this.#isWaiting) continue;
      if (!this.#last) return this.pause();
      const first = this.frame === this.#last ? 0 : this.frame + 1;
      position = Math.min(this.#last, position === undefined ? first : position + Number(this.#speed.value) * seconds);
      if (Math.floor(position) !== this.#wanted) this.#show(Math.floor(position));
      if (position === this.#last) this.pause();
    }
  }
}
