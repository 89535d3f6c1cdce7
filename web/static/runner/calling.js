// Calls a solution that is JavaScript, or has been compiled to it, and tells how that ended.

import { Runaway, lift, limit } from "./limits.js";
import { show } from "./show.js";
import { isStackOverflow } from "./work.js";

/** @typedef {(key: number[][], lock: number[][]) => unknown} Solution */

const maxDetail = 300;

/** @type {(puzzle: Puzzle) => number[][][]} */
export const matrices = ({ key, lock }) =>
  [key, lock].map((rows) => rows.split(",").map((row) => Array.from(row, Number)));

/**
 * Classifies what solution returned. As in the contest, 1 and 0 count as true and false.
 * @type {(value: unknown) => Answer}
 */
export const answerFor = (value) =>
  value === true || value === 1 ? "true" : value === false || value === 0 ? "false" : "other";

/** @type {(error: unknown) => Answer} */
export function answerForError(error) {
  if (error instanceof Runaway) return error.kind === "memory" ? "died" : "slow";
  return error instanceof Error && isStackOverflow(error.message) ? "deep" : "threw";
}

/** @type {(error: unknown, line: number) => Problem} */
export function problemFor(error, line) {
  if (error instanceof Runaway) return { kind: error.kind, line, detail: "" };
  const detail = show(error).slice(0, maxDetail);
  return { kind: isStackOverflow(detail) ? "recursion" : "exception", line, detail };
}

/** @type {(solution: Solution, given: number[][][], rounds: number) => unknown} */
export function limited(solution, [key, lock], rounds) {
  let value;
  limit(rounds);
  try {
    value = solution(key, lock);
  } catch (error) {
    throw lift() ?? error;
  }
  const caught = lift();
  if (caught) throw caught;
  return value;
}

/**
 * Makes a call under the tracer, and adds the step at which it ended, unless it had to be stopped.
 * @type {(solution: Solution, tracer: import("./tracer.js").Tracer, puzzle: Puzzle, rounds: number, describe: typeof problemFor) => Ending}
 */
export function follow(solution, tracer, puzzle, rounds, describe) {
  const given = matrices(puzzle);
  tracer.start(given);
  try {
    const value = limited(solution, given, rounds);
    tracer.recordEnd();
    return { answer: answerFor(value), returned: show(value).slice(0, maxDetail) };
  } catch (error) {
    const answer = answerForError(error);
    if (answer === "slow") return { answer, problem: describe(error, tracer.stuckLine()) };
    tracer.recordEnd();
    return { answer, problem: describe(error, tracer.last.line) };
  } finally {
    tracer.flush();
  }
}
