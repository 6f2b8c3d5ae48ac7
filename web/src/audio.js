// Sound, which a browser allows only after the player has pressed something.

import { downloadBytes } from "./downloads.js";
import { isEmbedded } from "./page.js";

/** An effect that takes longer than this many seconds to arrive is too late to play. */
const LATE = 0.3;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const effects = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const sounding = new Set();
let wanted = { name: "", volume: 0 };
/** @type {{name: string, source: AudioBufferSourceNode, gain: AudioParam} | undefined} */
let music;

export function startAudioOnPress() {
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(
      type,
      () => {
        context ??= new AudioContext();
        context.resume();
        playMusic(wanted.name, wanted.volume);
      },
      { capture: true },
    );
  }
  document.addEventListener("visibilitychange", () =>
    document.hidden ? context?.suspend() : context?.resume(),
  );
}

/**
 * Gives nothing if the sound cannot be had. The game tells nothing by sound alone.
 *
 * @param {AudioContext} context
 * @param {string} name
 */
function load(context, name) {
  return downloadBytes(`sounds/${name}.ogg`)
    .then((file) => context.decodeAudioData(file))
    .catch(() => undefined);
}

/**
 * @param {AudioContext} context
 * @param {number} volume
 * @param {AudioBufferSourceOptions} options
 */
function connect(context, volume, options) {
  const source = new AudioBufferSourceNode(context, options);
  const amplifier = new GainNode(context, { gain: volume });
  source.connect(amplifier).connect(context.destination);
  source.start();
  return { source, gain: amplifier.gain };
}

/**
 * @param {string} name
 * @param {number} volume
 * @param {number} playbackRate
 */
export async function playEffect(name, volume, playbackRate) {
  if (!context) return;
  const asked = context.currentTime;
  if (!effects.has(name)) effects.set(name, load(context, name));
  const buffer = await effects.get(name);
  if (!buffer || context.currentTime - asked > LATE) return;
  const { source } = connect(context, volume, { buffer, playbackRate });
  sounding.add(source);
  source.onended = () => sounding.delete(source);
}

export function stopEffects() {
  sounding.forEach((source) => source.stop());
}

/**
 * Loops a piece in place of the last. Somebody else's page gets no music.
 *
 * @param {string} name
 * @param {number} volume
 */
export async function playMusic(name, volume) {
  wanted = { name, volume };
  if (!context || isEmbedded) return;
  if (music?.name === name || volume === 0) {
    if (music?.source.buffer) music.gain.setTargetAtTime(volume, context.currentTime, 0.02);
    return;
  }
  music?.source.stop();
  const piece = (music = { name, ...connect(context, 0, { loop: true }) });
  const buffer = await load(context, name);
  if (!buffer || music !== piece) return;
  piece.source.stop();
  music = { name, ...connect(context, 0, { buffer, loop: true }) };
  music.gain.setTargetAtTime(wanted.volume, context.currentTime, 0.3);
}
