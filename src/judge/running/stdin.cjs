// Loaded before a Node program, so that it finds its input as it would on a judge's Linux.
const fs = require("fs");

const isStdin = (path) => /^(\.?\/)?dev\/stdin$/.test(path);
const { readFileSync, readFile, openSync, createReadStream } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? 0 : path, ...rest);
fs.readFile = (path, ...rest) => readFile(isStdin(path) ? 0 : path, ...rest);
fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, ...rest) => (isStdin(path) ? process.stdin : createReadStream(path, ...rest));

// Many read a file of their own on any other system. Node opens its streams first, knowing the truth.
if (process.platform !== "linux") {
  process.stdout;
  process.stderr;
  Object.defineProperty(process, "platform", { value: "linux" });
}
