// A solution with a priority queue, in a package. The tests choose its mistake.
package boj.gold;

import java.util.PriorityQueue;
import java.util.Scanner;

// 아기 상어: 가장 가까운 물고기부터 먹는다.
public class BabyShark {
    static final String MISTAKE = "none";

    static int n, size = 2;
    static int[][] sea;

    /** The steps, row and column of the next meal, as the digits of one number. */
    static int nextMeal(int start) {
        int[] dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};
        boolean[][] visited = new boolean[n][n];
        PriorityQueue<Integer> queue = new PriorityQueue<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int at = queue.poll(), row = at / 100 % 100, col = at % 100;
            if (sea[row][col] > 0 && sea[row][col] < size) return at;
            for (int d = 0; d < 4; d++) {
                int r = row + dr[d], c = col + dc[d];
                if (r < 0 || c < 0 || r >= n || c >= n || visited[r][c] || sea[r][c] > size) continue;
                visited[r][c] = true;
                queue.add((at / 10000 + 1) * 10000 + r * 100 + c);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        sea = new int[n][n];
        int shark = 0, fed = 0, seconds = 0;
        for (int row = 0; row < n; row++)
            for (int col = 0; col < n; col++) {
                int value = in.nextInt();
                if (value == 9) shark = row * 100 + col;
                else sea[row][col] = value;
            }
        for (int meal = nextMeal(shark); meal >= 0; meal = nextMeal(shark)) {
            seconds += meal / 10000;
            shark = meal % 10000;
            sea[shark / 100][shark % 100] = 0;
            fed++;
            if (MISTAKE.equals("growing-late") ? fed > size : fed == size) {
                size++;
                fed = 0;
            }
        }
        System.out.println(seconds);
    }
}
