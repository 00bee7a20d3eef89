// Draws a sound: its left channel above the middle, and its right below.

import { powerOfTenBelow, withoutNoise } from "./scale.js";

/**
 * heightOf is a level's share of half the picture. The root lets quiet sounds show, on a scale that never changes.
 * @param {number} level
 */
const heightOf = (level) => Math.sqrt(level);

/**
 * peaksOf is the highest level in each column.
 * @param {Float32Array} samples
 * @param {number} columns
 */
function peaksOf(samples, columns) {
  const peaks = new Float32Array(columns);
  for (let i = 0; i < samples.length; i++) {
    const column = Math.floor((i * columns) / samples.length);
    peaks[column] = Math.max(peaks[column], Math.abs(samples[i]));
  }
  return peaks;
}

/**
 * secondsShown gives a sound and the game's own version of it one time axis.
 * @param {AudioBuffer} buffer
 * @param {AudioBuffer | null} original
 */
export const secondsShown = (buffer, original) => Math.max(buffer.duration, original?.duration ?? 0);

/**
 * trace makes a sound's outline the pen's path, and returns its peak.
 * @param {CanvasRenderingContext2D} pen
 * @param {AudioBuffer} buffer
 * @param {number} pixelsPerS
 * @param {number} height
 */
function trace(pen, buffer, pixelsPerS, height) {
  const width = Math.max(1, Math.round(buffer.duration * pixelsPerS));
  const [left, right] = [0, 1].map((channel) => peaksOf(buffer.getChannelData(channel), width));
  pen.beginPath();
  for (let x = 0; x < width; x++) pen.lineTo(x, (height / 2) * (1 - heightOf(left[x])) - 0.5);
  for (let x = width - 1; x >= 0; x--) pen.lineTo(x, (height / 2) * (1 + heightOf(right[x])) + 0.5);
  return Math.max(...left, ...right);
}

/**
 * drawWaveform returns a line that says the same in words.
 * @param {HTMLCanvasElement} canvas
 * @param {AudioBuffer | null} buffer
 * @param {AudioBuffer | null} original is drawn over it as a line
 */
export function drawWaveform(canvas, buffer, original) {
  const width = Math.max(1, canvas.clientWidth);
  const height = canvas.clientHeight;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext("2d");
  if (!pen || !buffer) return "";
  pen.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);
  pen.fillStyle = style.color;
  const seconds = secondsShown(buffer, original);
  drawSeconds(pen, seconds, width, height);

  const peak = trace(pen, buffer, width / seconds, height);
  pen.fillStyle = style.getPropertyValue("--wave");
  pen.fill();
  if (original) {
    trace(pen, original, width / seconds, height);
    pen.strokeStyle = style.getPropertyValue("--original-wave");
    pen.stroke();
  }

  if (peak < 0.0001) return "Silent. Try another take, or other values to hear it with.";
  const before = original ? ` (was ${original.duration.toFixed(2)} s)` : "";
  return `${buffer.duration.toFixed(2)} s${before} · peak ${(20 * Math.log10(peak)).toFixed(0).replace("-", "−")} dB`;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} seconds
 * @param {number} width
 * @param {number} height
 */
function drawSeconds(pen, seconds, width, height) {
  const narrowestPx = 60;
  const least = (seconds * narrowestPx) / width;
  const step = [1, 2, 5, 10].map((times) => times * powerOfTenBelow(least)).find((length) => length >= least) ?? least;
  pen.font = "10px system-ui, sans-serif";
  for (let n = 1; n * step < seconds - least / 2; n++) {
    const x = Math.round((width * n * step) / seconds);
    pen.globalAlpha = 0.14;
    pen.fillRect(x, 0, 1, height);
    pen.globalAlpha = 0.7;
    pen.fillText(`${withoutNoise(n * step)} s`, x + 4, height - 5);
  }
  pen.globalAlpha = 1;
}
