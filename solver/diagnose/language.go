package diagnose

import "example.com/lockkey/solver/diagnose/internal/rewrite"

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
var Languages = []Language{Python, JavaScript, Java, CPP, Kotlin, Go}

// A Setup tells how to run a kit or a program on the student's machine.
type Setup struct {
	File           string // a kit is added to it, except that Go's kit is the whole file
	Command        string // for a POSIX shell
	WindowsCommand string // for cmd and PowerShell alike
}

// A recipe is how a language's kit and program are made and run.
type recipe struct {
	template     string
	line         string // the format of one line of packed cases
	kit, program Setup
	kitEntry     string                           // the kit's rewrite.Code.Entry
	rewrite      func(source string) rewrite.Code // nil if the language has no program
}

func (l Language) recipe() recipe {
	switch l {
	case Python:
		return recipe{
			template: "kit.py", line: `        "%s"`, rewrite: rewrite.Python,
			kit:     Setup{"solution.py", "python3 solution.py", "py solution.py"},
			program: Setup{"lockkey.py", "python3 lockkey.py", "py lockkey.py"},
		}
	case JavaScript:
		return recipe{template: "kit.js", line: `    + "%s"`, kit: Setup{"solution.js", "node solution.js", "node solution.js"}}
	case Java:
		// Korean Windows saves files as CP949, which javac calls MS949.
		const compile, run = "javac -encoding UTF-8 Solution.java || javac -encoding MS949 Solution.java", "java -cp . LockKeyCheck"
		return recipe{
			template: "kit.java", line: `        + "%s"`, kitEntry: "Solution Main", rewrite: rewrite.Java,
			kit:     Setup{"Solution.java", compile + " && " + run, viaCmd("(" + compile + ") && " + run)},
			program: onJVM("LockKey.java", "javac -encoding UTF-8 LockKey.java", run),
		}
	case CPP:
		return recipe{
			template: "kit.cc", line: `    "%s"`, kitEntry: "::solution", rewrite: rewrite.CPP,
			kit: withGCC("solution", ""), program: withGCC("lockkey", " -DLOCKKEY_MAIN"),
		}
	case Kotlin:
		const options, run = " -include-runtime -d lockkey.jar", "java -cp lockkey.jar LockKeyCheck"
		return recipe{
			template: "kit.kt", line: `        "%s",`, kitEntry: "Solution", rewrite: rewrite.Kotlin,
			kit: onJVM("Solution.kt", "kotlinc Solution.kt"+options, run), program: onJVM("LockKey.kt", "kotlinc LockKey.kt"+options, run),
		}
	case Go:
		// The name sorts last, so that the student's init functions run first.
		const command = "go run solution.go zz_lockkey.go"
		return recipe{template: "kit.go.txt", line: "\t\"%s\" +", kit: Setup{"zz_lockkey.go", command, command}}
	}
	return recipe{}
}

func onJVM(file, compile, run string) Setup {
	return Setup{file, compile + " && " + run, viaCmd(compile + " && " + run)}
}

// withGCC asks for gnu++17, because c++17 hides _pgmptr on older MinGW.
func withGCC(name, flags string) Setup {
	compile := "g++ -std=gnu++17 -O1" + flags + " -o " + name + " " + name + ".cpp"
	return Setup{name + ".cpp", compile + " && ./" + name, viaCmd(compile + ` && .\` + name)}
}

// viaCmd makes a command with && work in Windows PowerShell, which lacks that operator.
func viaCmd(command string) string { return `cmd /c "` + command + `"` }

// Setup returns how to run the kit. It is zero for an unknown language.
func (l Language) Setup() Setup { return l.recipe().kit }

// HasProgram reports whether [Language.Program] serves the language.
func (l Language) HasProgram() bool { return l.recipe().rewrite != nil }

// ProgramSetup returns how to run a program outside the contest's editor.
func (l Language) ProgramSetup() Setup { return l.recipe().program }
