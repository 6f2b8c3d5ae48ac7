// Text and files, into the game and out of it.

import { tell } from "./events.js";

/** The game asks for pasted text a frame or two after its key, and within this many milliseconds. */
const FRESH = 3000;

/** @type {{text: string, time: number} | undefined} */
let pasted;

/** @param {File | undefined} file */
async function open(file) {
  if (file) tell("file", file.name, new Uint8Array(await file.arrayBuffer()));
}

export function takePastesAndDrops() {
  addEventListener("paste", ({ clipboardData, timeStamp }) => {
    pasted = { text: clipboardData?.getData("text") ?? "", time: timeStamp };
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}

/** Gives nothing if the clipboard is empty, or the player will not have it read. */
export async function readClipboard() {
  const fresh = pasted && performance.now() - pasted.time < FRESH ? pasted.text : undefined;
  pasted = undefined;
  return (fresh ?? (await navigator.clipboard?.readText().catch(() => ""))) || undefined;
}

/**
 * Gives the cause if it fails.
 *
 * @param {string} text
 */
export async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    return String(error);
  }
}

/**
 * Returns whether this is a phone or a tablet that has a share sheet, which it has then opened.
 *
 * @param {string} text
 * @param {Uint8Array<ArrayBuffer>} png
 */
export function openShareSheet(text, png) {
  if (!navigator.canShare || !matchMedia("(pointer: coarse)").matches) return false;
  const files = [new File([png], "sharkling.png", { type: "image/png" })];
  navigator
    .share(navigator.canShare({ files }) ? { text, files } : { text })
    .catch((error) => (error.name === "AbortError" ? undefined : writeClipboard(text)));
  return true;
}

export function pickFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => open(picker.files?.[0]);
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
