/* A solution that scans a table of distances. The tests choose its mistake. */
#include <stdio.h>
#include <string.h>

#define MISTAKE "none"
#define MAKES(id) (strcmp(MISTAKE, id) == 0)

int n, sea[20][20], dist[20][20], row, col, size = 2;

void search(void) {
    static const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    int queue[400], head = 0, tail = 0;
    memset(dist, -1, sizeof dist);
    dist[row][col] = 0;
    queue[tail++] = row * n + col;
    while (head < tail) {
        int r = queue[head] / n, c = queue[head] % n;
        head++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
            if (dist[nr][nc] >= 0 || sea[nr][nc] > size) continue;
            dist[nr][nc] = dist[r][c] + 1;
            queue[tail++] = nr * n + nc;
        }
    }
}

int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            scanf("%d", &sea[r][c]);
            if (sea[r][c] == 9) row = r, col = c;
        }
    if (!MAKES("the-leftover-nine") && !MAKES("eating-itself")) sea[row][col] = 0;

    volatile unsigned seconds = 0;
    int fed = 0;
    for (;;) {
        int best = MAKES("small-infinity") ? 100 : 1000, br = -1, bc = -1, prey = 0;
        search();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (sea[r][c] == 0 || sea[r][c] >= size) continue;
                prey++;
                if (dist[r][c] >= 0 && dist[r][c] < best) best = dist[r][c], br = r, bc = c;
            }
        if (br < 0) {
            if (MAKES("out-of-reach") && prey > 0 && seconds < 100000) continue;
            break;
        }
        sea[br][bc] = 0;
        if (MAKES("eating-itself")) sea[row][col] = 0, sea[br][bc] = 9;
        row = br, col = bc, seconds += best;
        if (++fed == size) size++, fed = 0;
        if (MAKES("stops-at-size-5") && size == 5) break;
    }
    printf("%u\n", seconds);
    return 0;
}
