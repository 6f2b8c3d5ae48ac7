// A solution that gathers the nearest fish and sorts them. The tests choose its mistake.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <string_view>
#include <vector>

constexpr std::string_view MISTAKE = "none";

struct Spot {
    int steps, row, col;
};

int n, sea[20][20], size = 2;

std::vector<Spot> nearest(Spot shark) {
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    const int first = MISTAKE == "missing-the-edge" ? 1 : 0;
    bool visited[20][20] = {};
    std::vector<Spot> found;
    std::queue<Spot> queue;
    queue.push({0, shark.row, shark.col});
    visited[shark.row][shark.col] = true;
    while (!queue.empty() && (found.empty() || queue.front().steps < found[0].steps)) {
        Spot at = queue.front();
        queue.pop();
        visited[at.row][at.col] = true;
        for (int d = 0; d < 4; d++) {
            Spot to = {at.steps + 1, at.row + dr[d], at.col + dc[d]};
            if (to.row < first || to.col < first || to.row >= n || to.col >= n) continue;
            int fish = sea[to.row][to.col];
            if (visited[to.row][to.col] || fish > size) continue;
            if (fish == size && MISTAKE == "blocked-by-an-equal") continue;
            if (MISTAKE != "marks-too-late") visited[to.row][to.col] = true;
            queue.push(to);
            if (fish > 0 && (fish < size || MISTAKE == "eating-an-equal")) found.push_back(to);
        }
    }
    return found;
}

bool before(Spot a, Spot b) {
    if (MISTAKE == "left-before-top") return a.col != b.col ? a.col < b.col : a.row < b.row;
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

int main() {
    Spot shark = {};
    std::scanf("%d", &n);
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) {
            std::scanf("%d", &sea[row][col]);
            if (sea[row][col] == 9) shark = {0, row, col}, sea[row][col] = 0;
        }
    int seconds = 0, fed = 0;
    for (std::vector<Spot> found; !(found = nearest(shark)).empty();) {
        if (MISTAKE != "first-found") std::sort(found.begin(), found.end(), before);
        shark = found[0];
        sea[shark.row][shark.col] = 0;
        seconds += shark.steps;
        if (++fed == size) {
            size++;
            if (MISTAKE != "count-not-reset") fed = 0;
        }
    }
    std::printf("%d\n", seconds);
}
