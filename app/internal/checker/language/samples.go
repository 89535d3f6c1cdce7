package language

const pythonSample = `def rotate(a):
    return [list(row) for row in zip(*a[::-1])]

def pad(lock, margin):
    size = len(lock) + 2 * margin
    board = [[0] * size for _ in range(size)]
    for i, row in enumerate(lock):
        board[margin + i][margin:margin + len(row)] = row
    return board

def check(board, m, n):
    for i in range(n):
        for j in range(n):
            if board[m - 1 + i][m - 1 + j] == 0:
                return False
    return True

def solution(key, lock):
    m, n = len(key), len(lock)
    for turn in range(4):
        for x in range(n + m - 1):
            for y in range(n + m - 1):
                board = pad(lock, m - 1)
                for i in range(m):
                    for j in range(m):
                        board[x + i][y + j] += key[i][j]
                if check(board, m, n):
                    return True
        key = rotate(key)
    return False
`

const javaScriptSample = `function rotate(a) {
  return a.map((_, i) => a.map((row) => row[i]).reverse());
}

function pad(lock, margin) {
  const size = lock.length + 2 * margin;
  const board = Array.from({ length: size }, () => Array(size).fill(0));
  lock.forEach((row, i) => board[margin + i].splice(margin, row.length, ...row));
  return board;
}

function check(board, m, n) {
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      if (board[m - 1 + i][m - 1 + j] === 0) return false;
    }
  }
  return true;
}

function solution(key, lock) {
  const m = key.length, n = lock.length;
  for (let turn = 0; turn < 4; turn++) {
    for (let x = 0; x < n + m - 1; x++) {
      for (let y = 0; y < n + m - 1; y++) {
        const board = pad(lock, m - 1);
        for (let i = 0; i < m; i++) {
          for (let j = 0; j < m; j++) board[x + i][y + j] += key[i][j];
        }
        if (check(board, m, n)) return true;
      }
    }
    key = rotate(key);
  }
  return false;
}
`

const javaSample = `class Solution {
    int[][] rotate(int[][] key) {
        int m = key.length;
        int[][] turned = new int[m][m];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < m; j++)
                turned[j][m - 1 - i] = key[i][j];
        return turned;
    }

    boolean isOpen(int[][] board, int margin, int n) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (board[margin + i][margin + j] == 0) return false;
        return true;
    }

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        for (int turn = 0; turn < 4; turn++) {
            for (int x = 0; x < n + m - 1; x++) {
                for (int y = 0; y < n + m - 1; y++) {
                    int[][] board = new int[n + 2 * m - 2][n + 2 * m - 2];
                    for (int i = 0; i < n; i++)
                        for (int j = 0; j < n; j++)
                            board[m - 1 + i][m - 1 + j] = lock[i][j];
                    for (int i = 0; i < m; i++)
                        for (int j = 0; j < m; j++)
                            board[x + i][y + j] += key[i][j];
                    if (isOpen(board, m - 1, n)) return true;
                }
            }
            key = rotate(key);
        }
        return false;
    }
}
`

const cppSample = `#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

Grid turned(Grid key) {
    int m = key.size();
    Grid result = key;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++)
            result[j][m - 1 - i] = key[i][j];
    return result;
}

bool isOpen(const Grid& board, int margin, int n) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (board[margin + i][margin + j] == 0) return false;
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    Grid padded(n + 2 * m - 2, vector<int>(n + 2 * m - 2));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            padded[m - 1 + i][m - 1 + j] = lock[i][j];
    for (int turn = 0; turn < 4; turn++) {
        for (int x = 0; x < n + m - 1; x++) {
            for (int y = 0; y < n + m - 1; y++) {
                Grid board = padded;
                for (int i = 0; i < m; i++)
                    for (int j = 0; j < m; j++)
                        board[x + i][y + j] += key[i][j];
                if (isOpen(board, m - 1, n)) return true;
            }
        }
        key = turned(key);
    }
    return false;
}
`
