package diagnose

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/lockkey/solver/diagnose/internal/packed"
)

// A Language is one that has a kit, by the name that links use.
type Language string

// The languages.
const (
	Python     Language = "python"
	JavaScript Language = "javascript"
	Java       Language = "java"
	CPP        Language = "cpp"
	Go         Language = "go"
	Kotlin     Language = "kotlin"
)

// Languages lists them in the order of the page.
var Languages = []Language{Python, JavaScript, Java, CPP, Go}

// A Setup tells how to run a kit.
type Setup struct {
	File           string // the kit goes at its end; Go's kit is the whole file, beside solution.go
	Command        string // for a POSIX shell
	WindowsCommand string // for cmd and PowerShell alike
}

// A recipe is how a kit is made and run.
type recipe struct {
	Setup
	template string
	line     string // the format of one line of packed cases
}

func (l Language) recipe() recipe {
	switch l {
	case Python:
		return recipe{Setup{"solution.py", "python3 solution.py", "py solution.py"}, "kit.py", `        "%s"`}
	case JavaScript:
		return recipe{Setup{"solution.js", "node solution.js", "node solution.js"}, "kit.js", `    + "%s"`}
	case Java:
		const command = "javac -encoding UTF-8 Solution.java && java -cp . LockKeyCheck"
		return recipe{Setup{"Solution.java", command, `cmd /c "` + command + `"`}, "kit.java", `        + "%s"`}
	case CPP:
		const compile = "g++ -std=c++17 -O1 -o solution solution.cpp"
		return recipe{Setup{"solution.cpp", compile + " && ./solution", `cmd /c "` + compile + ` && .\solution"`}, "kit.cc", `    "%s"`}
	case Go:
		// The name sorts last, so that the student's init functions run first.
		const command = "go run solution.go zz_lockkey.go"
		return recipe{Setup{"zz_lockkey.go", command, command}, "kit.go.txt", "\t\"%s\" +"}
	}
	return recipe{}
}

// Setup returns how to run the kit. It is zero for an unknown language.
func (l Language) Setup() Setup { return l.recipe().Setup }

// Kit returns the source of the kit, whose report links lead to a site such as
// "http://127.0.0.1:8000/". It is empty for an unknown language.
func (l Language) Kit(site string) string {
	r := l.recipe()
	if r.template == "" {
		return ""
	}
	set := loadSet(currentVersion, false)
	var lines []string
	for line := range strings.FieldsSeq(set.packed) {
		lines = append(lines, fmt.Sprintf(r.line, line))
	}
	return strings.NewReplacer(
		fmt.Sprintf(r.line, "@CASES@"), strings.Join(lines, "\n"),
		"@DIGITS@", packed.Digits,
		"@LINK@", escapeSite(site)+"?view=check&kit="+string(l)+"&"+linkMark,
		"SET_VERSION", strconv.Itoa(currentVersion),
		"SMALL_COUNT", strconv.Itoa(set.small),
	).Replace(embedded("kits/" + r.template))
}

// escapeSite percent-encodes all that could be more than text in a string
// literal of any of the languages, or is not ASCII.
func escapeSite(site string) string {
	var text strings.Builder
	for _, b := range []byte(site) {
		if strings.IndexByte(packed.Digits+":/._~%[]", b) >= 0 {
			text.WriteByte(b)
		} else {
			fmt.Fprintf(&text, "%%%02X", b)
		}
	}
	return text.String()
}
