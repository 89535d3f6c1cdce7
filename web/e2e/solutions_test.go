package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/solver/method"
)

var compilers = map[method.Language]string{"python": "python3", "javascript": "node", "java": "javac", "cpp": "g++"}

// kitResult runs a solution through its kit, as a student would.
func kitResult(t *testing.T, language method.Language, solution string) diagnose.Result {
	t.Helper()
	slowByNature(t) // Each is a compiler's run and 933 fresh starts.
	if _, err := exec.LookPath(compilers[language]); err != nil && os.Getenv("REQUIRE_TOOLCHAINS") == "" {
		t.Skip(err)
	}
	kit, dir := diagnose.Language(language), t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, kit.Setup().File), []byte(solution+kit.Kit(site)), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", kit.Setup().Command)
	cmd.Dir = dir
	output, _ := cmd.CombinedOutput() // a failure shows in the report, or in its absence
	report, err := diagnose.FindReport(string(output))
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return diagnose.Diagnose(report).Result
}

func TestEveryListingOnThePagePassesTheKit(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=explain")
	for _, language := range method.Languages {
		b.click("#listing-" + string(language))
		for _, m := range method.All {
			b.chooseMethod(string(m))
			solution := m.ListingIn(language).String()
			b.equals("listing.textContent", solution)
			b.equals("listing.innerText", solution)
			t.Run(string(language)+"/"+string(m), func(t *testing.T) {
				if result := kitResult(t, language, solution); result != diagnose.Passed {
					t.Error(result)
				}
			})
		}
	}
}

func TestTheSkeletonPassesTheKitOnlyWithTheRightChoices(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=learn&chapter=6")
	b.fillBlanks()
	check := func(b *tab, name string, language method.Language, want diagnose.Result) {
		solution := eval[string](b, "skeleton.textContent")
		t.Run(name, func(t *testing.T) {
			if result := kitResult(t, language, solution); result != want {
				t.Errorf("%s\n%s", result, solution)
			}
		})
	}
	choose := func(language method.Language) {
		b.click("#listing-" + string(language))
		b.has("#listing-"+string(language), "aria-pressed", "true")
	}

	b.click("#language") // the hints become Korean comments
	b.says("#skeleton", "여백")
	for _, language := range method.Languages {
		choose(language)
		check(b, string(language), language, diagnose.Passed)
	}

	for blank := 1; blank <= 6; blank++ {
		// A solved blank keeps its right code, so the wrong choices are made by a student who has yet to solve it.
		unsolved := open(t, "?view=learn&chapter=6&listing=javascript")
		unsolved.fillBlanks(blank)
		isWrong := func(b *tab, choice int) bool {
			b.click(fmt.Sprint("#task-", blank))
			b.atTask(blank)
			b.click(fmt.Sprint("#choice-", choice))
			b.has(fmt.Sprint("#choice-", choice), "aria-pressed", "true")
			return eval[bool](b, `reply.dataset.right == "false"`)
		}
		for choice := 1; choice <= 3; choice++ {
			if isWrong(b, choice) && isWrong(unsolved, choice) {
				check(unsolved, fmt.Sprint("blank ", blank, " choice ", choice), "javascript", diagnose.Failed)
			}
		}
	}
}
