// A sound's waveform, and playing it in the page. The server mixes it with the game's own synthesiser.

import { byId, decodeBytes } from "./dom.js";
import { ask } from "./folder.js";
import { drawWaveform, secondsShown } from "./waveform.js";

/**
 * What to mix. The server reads the saved file; text is here so that an edit mixes it again.
 * edited says that the game has a version of its own, which differs.
 * @typedef {{file: string, text: string, loop: boolean, values: Record<string, number>, solo: number, edited: boolean}} Subject
 */

const longestEventS = 20;
const sampleHz = 48000;

/** @param {object} request */
async function mixed(request) {
  const wav = decodeBytes(await ask("preview", request));
  return new OfflineAudioContext(2, 1, sampleHz).decodeAudioData(wav.buffer);
}

export class Preview {
  constructor() {
    this.view = byId("waveform", HTMLElement);
    this.canvas = byId("wave", HTMLCanvasElement);
    this.length = byId("loop-length", HTMLSelectElement);
    this.seed = 1;
    /** @type {Subject | null} */
    this.subject = null;
    /** The request that buffer answers. */
    this.mixed = "";
    /** @type {Promise<void> | null} */
    this.mixing = null;
    /** @type {AudioBuffer | null} */
    this.buffer = null;
    /**
     * The game's own version of an edited sound, and the request that it answers.
     * @type {{request: string, buffer: AudioBuffer | null}}
     */
    this.original = { request: "", buffer: null };
    /** @type {AudioContext | null} */
    this.speakers = null;
    /** @type {AudioBufferSourceNode | null} */
    this.playing = null;
    /** Counts calls of stop, so that a sound that was still being mixed does not start after one. */
    this.stops = 0;

    new ResizeObserver(() => drawWaveform(this.canvas, this.buffer, this.original.buffer)).observe(this.canvas);
    this.canvas.onclick = (event) => this.play(Math.min(1, event.offsetX / this.canvas.clientWidth / this.shareOfWidth()));
    this.length.onchange = () => this.mix();
    byId("another", HTMLButtonElement).onclick = () => {
      this.seed++;
      this.play();
    };
  }

  /** @param {Subject} subject */
  show(subject) {
    if (subject.file !== this.subject?.file) this.stop();
    this.subject = subject;
    this.length.hidden = !subject.loop;
    this.mix();
  }

  /** shareOfWidth is less than 1 if the game's own version is longer. */
  shareOfWidth() {
    return this.buffer ? this.buffer.duration / secondsShown(this.buffer, this.original.buffer) : 1;
  }

  request() {
    return { ...this.subject, seed: this.seed, seconds: this.subject?.loop ? Number(this.length.value) : longestEventS };
  }

  /** mix brings the buffer up to date. One request is under way at a time, however fast a slider moves. */
  mix() {
    this.mixing ??= this.catchUp().finally(() => {
      this.mixing = null;
    });
    return this.mixing;
  }

  async catchUp() {
    while (this.subject && this.mixed !== JSON.stringify(this.request())) {
      const request = this.request();
      let trouble = "";
      try {
        this.buffer = await mixed(request);
      } catch (error) {
        this.buffer = null;
        trouble = error instanceof Error ? error.message : String(error);
      }
      await this.mixOriginal(request);
      this.mixed = JSON.stringify(request);
      const summary = drawWaveform(this.canvas, this.buffer, this.original.buffer);
      byId("wave-caption", HTMLElement).textContent = trouble || (request.solo ? `Layer ${request.solo} alone · ${summary}` : summary);
    }
  }

  /** @param {ReturnType<Preview["request"]>} edit */
  async mixOriginal({ file, values, seed, seconds, solo, edited }) {
    const wanted = edited && !solo ? { file, values, seed, seconds, original: true } : null;
    const request = JSON.stringify(wanted);
    if (request === this.original.request) return;
    const buffer = wanted && (await mixed(wanted).catch(() => null)); // it may lack a parameter that the edit has
    this.original = { request, buffer };
  }

  /** @param {number} [fromShare] of its length */
  async play(fromShare = 0) {
    this.stop();
    const stops = this.stops;
    this.speakers ??= new AudioContext();
    await this.mixing;
    this.mixed = ""; // a sample or the mixer's tuning may have changed
    await this.mix();
    if (!this.buffer || stops !== this.stops) return;
    const source = new AudioBufferSourceNode(this.speakers, { buffer: this.buffer });
    source.connect(this.speakers.destination);
    source.onended = () => {
      if (this.playing === source) this.stop();
    };
    source.start(0, fromShare * this.buffer.duration);
    this.playing = source;
    this.view.classList.add("playing");
    const leftMs = 1000 * this.buffer.duration * (1 - fromShare);
    const endPercent = 100 * this.shareOfWidth();
    byId("playhead", HTMLElement).animate({ left: [`${endPercent * fromShare}%`, `${endPercent}%`] }, leftMs);
  }

  stop() {
    this.stops++;
    this.playing?.stop();
    this.playing = null;
    this.view.classList.remove("playing");
  }
}
