// What package runner and the worker say to each other, as JSON. See protocol.go.

/** Each grid is written as rows, such as "000,100,011". */
interface Puzzle { key: string; lock: string; opens: boolean }

interface Trial { source: string; cases: number[]; maxFailures: number }

interface RunnerRequest {
  /** Puzzles to add to those sent before. A case is a position in that list. */
  puzzles?: Puzzle[];
  trials?: Trial[];
  skipTests?: boolean;
  trace?: { source: string; puzzle: Puzzle; maxSteps: number };
  /** Milliseconds for one call of solution. */
  limit: number;
}

type Answer = "true" | "false" | "other" | "threw" | "slow" | "died";

interface Problem {
  kind: "syntax" | "no-solution" | "missing-import" | "exception" | "recursion" | "endless" | "memory";
  line: number;
  detail: string;
  /** It happened while the file was run, before solution was called. */
  atTopLevel?: boolean;
}

/** A piece of a trace. */
interface Chunk {
  /** Texts to add to those sent before: names of functions, and variables as "name=value". */
  texts: string[];
  /** Each is a line, a depth, the text that names the function, and the variables that came or went. */
  steps: number[][];
  prints: { step: number; text: string }[];
}

interface Ending {
  answer: Answer;
  returned?: string;
  problem?: Problem;
  /** The first top-level statement that failed and was skipped. */
  skipped?: Problem;
  /** The first and last line of every loop. */
  loops?: number[][];
  cut?: boolean;
  outputCut?: boolean;
}

interface Reply {
  answer?: Answer;
  /** A trial has ended, after this many milliseconds. */
  elapsed?: number;
  chunk?: Chunk;
  ending?: Ending;
  /** The worker is ready for a request. */
  ready?: boolean;
  /** The worker cannot go on, for this reason. */
  broken?: string;
}

type Send = (reply: Reply) => void;

/** An engine runs one language. Every call of solution is on a fresh run of the file. */
interface Engine {
  prepare(source: string, skipTests: boolean): (puzzle: Puzzle, limit: number) => Answer;
  trace(source: string, puzzle: Puzzle, limit: number, maxSteps: number, send: (chunk: Chunk) => void): Ending;
}
