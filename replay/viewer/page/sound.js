// Sounds, made in the page from tones and noise. There are none until the watcher asks.
import { iconButton } from "web/icons.js";
import { t } from "web/language.js";

/** @typedef {[wave: OscillatorType | "noise", fromHz: number, toHz: number, seconds: number, volume: number, delay?: number]} Tone */

/** @type {Record<string, Tone[]>} By the kind of an event, or by an occasion. */
const sounds = {
  attack: [["noise", 900, 3500, 0.1, 0.1]],
  hit: [["triangle", 190, 60, 0.12, 0.35], ["noise", 2500, 700, 0.06, 0.2]],
  burst: [["noise", 700, 70, 0.45, 0.6]],
  teleport: [["sine", 300, 1500, 0.22, 0.14]],
  level: [["triangle", 660, 660, 0.1, 0.14], ["triangle", 990, 990, 0.2, 0.14, 0.1]],
  eat: [["sine", 700, 1300, 0.08, 0.08]],
  death: [["sawtooth", 170, 40, 0.55, 0.2], ["noise", 600, 1100, 1.2, 0.18, 0.1]],
  ring: [["sawtooth", 98, 92, 1.4, 0.16], ["sawtooth", 147, 139, 1.4, 0.12]],
  count: [["square", 440, 440, 0.15, 0.08]],
  start: [["square", 880, 880, 0.45, 0.08]],
  victory: [392, 523, 659, 784].map((hz, i) => ["triangle", hz, hz, i === 3 ? 0.9 : 0.2, 0.28, 0.16 * i]),
};
sounds.gas = sounds["sudden-death"] = sounds.ring;
sounds.potion = sounds.eat;

/** @type {AudioContext | undefined} It exists only while sound is on. */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;
/** @type {Map<string, number>} When each sound last began, in ms. */
const lastPlayed = new Map();

function toggleSound() {
  audio?.close();
  audio = audio ? undefined : new AudioContext();
  document.querySelectorAll("button.sound").forEach((button) => (button.ariaPressed = String(audio !== undefined)));
  playSound("count");
}

/** @type {import("./keys.js").Shortcut} */
export const soundShortcut = [["m"], "M", t("Sound"), toggleSound];

export function soundButton() {
  const button = iconButton("sound", t("Sound"), toggleSound);
  button.classList.add("sound");
  button.ariaPressed = String(audio !== undefined);
  return button;
}

/**
 * Plays a sound, if there is one of that name. A crowd's many hits merge into a few.
 * @param {string} name
 */
export function playSound(name) {
  const shortestGapMs = 90, now = performance.now();
  if (!audio || !Object.hasOwn(sounds, name) || now - (lastPlayed.get(name) ?? -Infinity) < shortestGapMs) return;
  lastPlayed.set(name, now);
  for (const tone of sounds[name]) playTone(audio, tone);
}

/** @type {(context: AudioContext, tone: Tone) => void} */
function playTone(context, [wave, fromHz, toHz, seconds, volume, delay = 0]) {
  const [start, end] = [context.currentTime + delay, context.currentTime + delay + seconds];
  const pitched = wave === "noise" ? new BiquadFilterNode(context, { type: "bandpass" }) : new OscillatorNode(context, { type: wave });
  const source = pitched instanceof OscillatorNode ? pitched : new AudioBufferSourceNode(context, { buffer: (noise ??= newNoise(context)), loop: true });
  if (source !== pitched) source.connect(pitched);
  const fade = new GainNode(context);
  pitched.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.002, end);
  pitched.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** @param {AudioContext} context */
function newNoise({ sampleRate }) {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: sampleRate }, () => 2 * Math.random() - 1), 0);
  return buffer;
}
