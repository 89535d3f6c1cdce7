// What package runner and the worker say to each other, as JSON. See messages.go.

/** Each grid is written as rows, such as "000,100,011". */
interface Puzzle { key: string; lock: string; opens: boolean }

interface Trial { source: string; cases: number[]; maxFailures: number }

/** With no events, there is no log. With shallow, recursion gets a limit so low that the engine cannot run out of stack. */
interface Call { source: string; puzzle: Puzzle; maxSteps: number; maxEvents: number; shallow: boolean }

interface RunnerRequest {
  /** Puzzles to add to those sent before. A case is a position in that list. */
  puzzles?: Puzzle[];
  trials?: Trial[];
  skipTests?: boolean;
  inspect?: { source: string };
  trace?: Call;
  /** The rounds of work that one call of solution may do. See work.js. */
  limit: number;
}

/** The last three are limits of ours: on the stack, on work and on memory. */
type Answer = "true" | "false" | "other" | "threw" | "deep" | "slow" | "died";

interface Problem {
  kind: "syntax" | "no-solution" | "missing-import" | "exception" | "recursion" | "endless" | "memory" | "unsupported";
  line: number;
  detail: string;
  /** For compiled code. See protocol.Reason. */
  reason?: string;
  other?: string;
  /** It happened while the file was run, before solution was called. */
  atTopLevel?: boolean;
}

/** Code that runs here, and not in the contest's older runtime. */
interface Caution { line: number; kind: "newer" | "annotation" | "undefined"; code: string }

/** What can be said of a file without a puzzle. */
interface Inspection {
  /** Why the file cannot be checked. */
  problem?: Problem;
  /** The first top-level statement that failed and was skipped. */
  skipped?: Problem;
  cautions: Caution[];
}

/** A piece of a trace. */
interface Chunk {
  /** Texts to add to those sent before: names of functions, and variables as "name=value". */
  texts: string[];
  /** Each is a line, a depth, the text that names the function, and the variables that came or went. */
  steps: number[][];
  prints: { step: number; text: string }[];
}

/** A place in the source that the log names. See runner.Site. */
interface Site { line: number; kind: "" | "loop" | "callback" | "read" | "write" | "update" | "set" | "return" | "break" | "continue"; name: string }

/** What a call did with its loops, grids and variables. Grid 0 is the key that it was given, and grid 1 the lock. */
interface AccessLog {
  sites: Site[];
  /**
   * Each is a kind, a site, the step of the trace, and what the kind adds:
   * 0, a round of a loop begins: its counter, as a value;
   * 1, a loop ends, or a callback returns;
   * 2, a cell is about to be used: the grid, and the row and column as the code wrote them;
   * 3, a row is asked for that does not exist: the grid and the row;
   * 4, a variable is set, or the code jumps: the value;
   * 5, a grid is new or has changed: the grid, its position in contents, and 1 if some of its rows are one list.
   * A value is 1 and a number, 2 and a boolean, 3 and a grid, or else left out.
   */
  events: number[][];
  /** Grids, with a digit or "?" for each cell. */
  contents: string[];
  cut: boolean;
}

interface Ending {
  answer: Answer;
  returned?: string;
  problem?: Problem;
  log?: AccessLog;
  cut?: boolean;
  outputCut?: boolean;
}

/** An empty reply is a heartbeat. */
interface Reply {
  answer?: Answer;
  /** A trial has ended, after this many rounds. */
  work?: number;
  inspection?: Inspection;
  chunk?: Chunk;
  ending?: Ending;
  /** The worker is ready for a request. */
  ready?: boolean;
  /** The worker cannot go on, for this reason. */
  broken?: string;
  /** That reason is a stack overflow. */
  overflowed?: boolean;
}

type Send = (reply: Reply) => void;

/** An engine runs one language. Every call of solution is on a fresh run of the file. */
interface Engine {
  inspect(source: string, limit: number): Inspection;
  prepare(source: string, skipTests: boolean): (puzzle: Puzzle, limit: number) => Answer;
  trace(call: Call, limit: number, send: (chunk: Chunk) => void): Ending;
}
