package e2e

import (
	"strings"
	"testing"
)

func TestJavaAndCppGetTheirLineTheirWatchAndTheirFix(t *testing.T) {
	t.Parallel()
	for language, line := range map[string]string{"java": "14", "cpp": "17"} {
		b := open(t, "?view=check")
		b.run(`(choice => { choice.value = "` + language + `"; choice.dispatchEvent(new Event("change")) })(` + element("#source-language") + `)`)
		b.click("#sample")
		b.click("#run")
		b.has("#fix", "data-state", "found")
		b.has("#suspect", "data-lines", line)
		b.says("#fact", "Line "+line+" reads board[3][2], where two bumps meet")
		b.click("#watch-try")
		b.says(`#watch [data-name="board"]`, "at row 1, column 0 of the lock: 1 collision")
		b.click("#show-fix")
		b.click("#apply-fix")
		b.click("#check-fix")
		b.has("#diagnosis", "data-result", "passed")
		b.says("#diagnosis", "own compiler")
	}
}

func TestWhatTheCompilerCannotRunGetsItsLineAndAWayOn(t *testing.T) {
	t.Parallel()
	const code = `#include <vector>
using namespace std;
bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int n = lock.size();
    return lock[n][0];
}`
	b := open(t, "?view=check", phone, withClipboard, before(axe(t)))
	b.checkCode(code)
	b.has("#problem", "data-line", "5")
	b.says("#problem", "The index is 3, and the size is 3.")

	b.checkCode(strings.Replace(code, "size();", "size()", 1))
	b.has("#problem", "data-line", "4")
	b.says("#problem", "; is missing.")

	b.checkCode(strings.Replace(code, "int n", "priority_queue<int> q; int n", 1))
	b.has("#problem", "data-kind", "unsupported")
	b.says("#problem", "priority_queue<int>")
	b.sees("#program")
	b.until(noSidewaysScroll)
	b.audit("code that is not supported")

	b.paste("Case 3 threw std::out_of_range: <b>\n" + b.site + "?view=check&report=" + negativeOffsetsReport + "\n")
	b.says("#thrown", "Case 3 threw std::out_of_range: <b>")

	b.checkCode("import Foundation\n\nfunc solution(_ key: [[Int]], _ lock: [[Int]]) -> Bool {\n    return key.count > 3\n}")
	b.says("#run-status", "Swift does not run")
	b.sees(".quick")
}
