// Calls the user's solution in the browser's own engine.

import { Runaway, lift, limit, meterBuiltIns } from "./limits.js";
import { NoSolution, Program } from "./program.js";
import { show } from "./show.js";
import { MissingModule, tidy } from "./surroundings.js";
import { Tracer } from "./tracer.js";

const maxDetail = 300;

/** @type {(rows: string) => number[][]} */
const matrix = (rows) => rows.split(",").map((row) => Array.from(row, Number));

/**
 * Classifies what solution returned. As in the contest, 1 and 0 count as true and false.
 * @type {(value: unknown) => Answer}
 */
const answerFor = (value) => value === true || value === 1 ? "true" : value === false || value === 0 ? "false" : "other";

/** @type {(error: unknown) => Answer} */
const answerForError = (error) => error instanceof Runaway ? (error.kind === "memory" ? "died" : "slow") : "threw";

/** @type {(error: unknown, line: number) => Problem} */
function problemFor(error, line) {
  if (error instanceof Runaway) return { kind: error.kind, line, detail: "" };
  if (error instanceof NoSolution) return { kind: "no-solution", line: 0, detail: error.message };
  if (error instanceof MissingModule) return { kind: "missing-import", line, detail: error.message };
  const detail = show(error).slice(0, maxDetail);
  // Each engine has its own message for a stack overflow.
  return { kind: /call stack size|too much recursion/.test(detail) ? "recursion" : "exception", line, detail };
}

/**
 * Describes an error of acorn's, whose message ends with its place.
 * @type {(error: any) => Problem}
 */
const syntaxProblem = (error) => ({ kind: "syntax", line: error.loc?.line ?? 0, detail: String(error).replace(/ \(\d+:\d+\)$/, ""), atTopLevel: true });

/**
 * Returns how many rounds of loops a call may make. Objects are not metered, so on a small
 * case, which has a short time limit, this ends a loop before it has filled the memory.
 * @type {(milliseconds: number) => number}
 */
const roundsFor = (milliseconds) => Math.max(1e7, 2.5 * milliseconds ** 2);

/** @type {(solution: ReturnType<Program["load"]>, puzzle: Puzzle, milliseconds: number) => unknown} */
function call(solution, { key, lock }, milliseconds) {
  let value;
  limit(milliseconds, roundsFor(milliseconds));
  try {
    value = solution(matrix(key), matrix(lock));
  } catch (error) {
    throw lift() ?? error;
  }
  const caught = lift();
  if (caught) throw caught;
  return value;
}

/** @type {(program: Program, tracer: Tracer, puzzle: Puzzle, milliseconds: number) => Ending} */
function follow(program, tracer, puzzle, milliseconds) {
  let solution;
  try {
    solution = program.load(milliseconds);
  } catch (error) {
    return { answer: answerForError(error), problem: { ...problemFor(error, program.statement.line), atTopLevel: true } };
  }
  tracer.start();
  try {
    const value = call(solution, puzzle, milliseconds);
    return { answer: answerFor(value), returned: show(value).slice(0, maxDetail) };
  } catch (error) {
    const answer = answerForError(error);
    return { answer, problem: problemFor(error, answer === "slow" ? tracer.stuckLine() : tracer.last.line) };
  } finally {
    tracer.finish();
  }
}

/** @returns {Engine} */
export function javascriptEngine() {
  meterBuiltIns();
  return {
    prepare(source, skipTests) {
      /** @type {Program | undefined} */
      let program;
      tidy();
      return (puzzle, milliseconds) => {
        try {
          program ??= new Program(source, skipTests);
          return answerFor(call(program.load(milliseconds), puzzle, milliseconds));
        } catch (error) {
          return answerForError(error);
        }
      };
    },
    trace(source, puzzle, milliseconds, maxSteps, send) {
      const tracer = new Tracer(maxSteps, send);
      let program;
      tidy();
      try {
        program = new Program(source, false, tracer);
      } catch (error) {
        return { answer: "threw", problem: syntaxProblem(error) };
      }
      const ending = follow(program, tracer, puzzle, milliseconds);
      const skipped = program.skipped && problemFor(program.skipped.error, program.skipped.line);
      return { ...ending, skipped, loops: program.loops, cut: tracer.cut, outputCut: tracer.outputCut };
    },
  };
}
