# A solution that lists the prey, and searches the whole board. The tests choose its mistake.
from collections import deque

MISTAKE = "none"

n = int(input())
sea = {(r, c): int(x) for r in range(n) for c, x in enumerate(input().split())}
shark = next(cell for cell in sea if sea[cell] == 9)
sea[shark] = 0
size, fed, seconds = 2, 0, 0


def distances():
    steps, queue = {shark: 0}, deque([shark])
    while queue:
        r, c = at = queue.popleft()
        for to in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if to not in steps and sea.get(to, size + 1) <= size:
                steps[to] = steps[at] + 1
                queue.append(to)
    return steps


def straight(cell):
    return abs(cell[0] - shark[0]) + abs(cell[1] - shark[1])


while prey := [cell for cell in sea if 0 < sea[cell] < size]:
    steps = distances()
    if MISTAKE == "giving-up" and any(cell not in steps for cell in prey):
        break
    prey = [cell for cell in prey if cell in steps]
    if not prey and MISTAKE != "expects-prey":
        break
    target = min(prey, key=straight if "straight-line" in MISTAKE else steps.get)
    seconds += straight(target) if MISTAKE == "straight-line" else steps[target]
    shark, sea[target], fed = target, 0, fed + 1
    if fed == size:
        size, fed = size + 1, 0
    if MISTAKE == "debug-prints":
        print("ate", target)
print(seconds)
