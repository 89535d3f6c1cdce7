
// Stands in for the contest's editor: it calls the solution once, with the example.
#include <cstdio>
int main() {
    bool got = solution({{0, 0, 0}, {1, 0, 0}, {0, 1, 1}}, {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}});
    std::printf("editor got %s\n", got ? "true" : "false");
}
#ifdef WITHOUT_FORK
extern "C" int fork() noexcept { return -1; }
#endif
