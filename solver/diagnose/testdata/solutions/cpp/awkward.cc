#include "pch.h"
#define int long long
#define x first
#define y second
#define what(v) cout << #v << " " << v << endl
#define got (
#define FOR(i, a, b) \
    for (int i = a; i < b; i++)

// 자물쇠의 홈
set<pair<int, int>> grooves;
int map[4], y1, link, open, close, pipe;

class Solution {
public:
    bool solution(vector<vector<int>> &key, vector<vector<int>> &lock) {
        int m = key.size(), n = lock.size();
        what(m);
        memset(::map, 0, sizeof ::map);
        vector<pair<int, int>> bumps;
        FOR(r, 0, n) FOR(c, 0, n) if (!lock[r][c]) grooves.insert({r, c});
        FOR(r, 0, m) FOR(c, 0, m) if (key[r][c]) bumps.push_back({r, c});
        FOR(turn, 0, 4) {
            for (auto &p : bumps) p = {p.y, m - 1 - p.x};
            sort(bumps.begin(), bumps.end());
            FOR(row, 1 - m, n) FOR(col, 1 - m, n) {
                set<pair<int, int>> laid;
                for (auto p : bumps)
                    if (min(p.x + row, p.y + col) >= 0 && max(p.x + row, p.y + col) < n) laid.insert({p.x + row, p.y + col});
                if (laid == grooves) return true;
            }
        }
        return false;
    }
};

main() { cin >> link; }
