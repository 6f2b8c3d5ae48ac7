// A solution that searches ring by ring, with a set. The tests choose its mistake.
const MISTAKE = "none";

const file = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const [, ...lines] = require("fs").readFileSync(file).toString().trim().split("\n");
const sea = lines.map((line) => line.split(" ").map(Number));
const key = ([r, c]) => (MISTAKE === "joined-coordinates" ? `${r}${c}` : `${r},${c}`);

const startRow = sea.findIndex((row) => row.includes(9));
let shark = [startRow, sea[startRow].indexOf(9)];
let [size, fed, seconds] = [2, 0, 0];
sea[shark[0]][shark[1]] = 0;

function nextMeal() {
  const visited = new Set([key(shark)]);
  for (let ring = [shark], steps = 1; ring.length > 0; steps++) {
    ring = ring
      .flatMap(([r, c]) => [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]])
      .filter(([r, c]) => sea[r]?.[c] <= size && !visited.has(key([r, c])) && visited.add(key([r, c])));
    const prey = ring.filter(([r, c]) => sea[r][c] > 0 && sea[r][c] < size);
    if (prey.length > 0) return [prey.sort((a, b) => a[0] - b[0] || a[1] - b[1])[0], steps];
  }
}

for (let meal; (meal = nextMeal()); ) {
  shark = meal[0];
  seconds += meal[1];
  sea[shark[0]][shark[1]] = 0;
  if (++fed === size) [size, fed] = [size + 1, 0];
}
console.log(seconds);
