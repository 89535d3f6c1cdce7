// Calls the user's solution in the browser's own engine.

import { guardBuiltIns } from "./builtins.js";
import { cautions } from "./cautions.js";
import { Runaway, lift, limit, meterBuiltIns } from "./limits.js";
import { withoutProbes } from "./probes.js";
import { NoSolution, Program } from "./program.js";
import { show } from "./show.js";
import { MissingModule } from "./surroundings.js";
import { Tracer } from "./tracer.js";
import { isStackOverflow } from "./work.js";

const maxDetail = 300;

/** @type {(puzzle: Puzzle) => number[][][]} */
const matrices = ({ key, lock }) => [key, lock].map((rows) => rows.split(",").map((row) => Array.from(row, Number)));

/**
 * Classifies what solution returned. As in the contest, 1 and 0 count as true and false.
 * @type {(value: unknown) => Answer}
 */
const answerFor = (value) => value === true || value === 1 ? "true" : value === false || value === 0 ? "false" : "other";

/** @type {(error: unknown) => Answer} */
function answerForError(error) {
  if (error instanceof Runaway) return error.kind === "memory" ? "died" : "slow";
  return error instanceof Error && isStackOverflow(error.message) ? "deep" : "threw";
}

/** @type {(error: unknown, line: number) => Problem} */
function problemFor(error, line) {
  if (error instanceof Runaway) return { kind: error.kind, line, detail: "" };
  if (error instanceof NoSolution) return { kind: "no-solution", line: error.line, detail: error.message };
  if (error instanceof MissingModule) return { kind: "missing-import", line, detail: error.message };
  const detail = withoutProbes(show(error)).slice(0, maxDetail);
  return { kind: isStackOverflow(detail) ? "recursion" : "exception", line, detail };
}

/**
 * Describes an error of acorn's, whose message ends with its place.
 * @type {(error: any) => Problem}
 */
const syntaxProblem = (error) => ({ kind: "syntax", line: error.loc?.line ?? 0, detail: String(error).replace(/ \(\d+:\d+\)$/, "") });

/** @type {(solution: ReturnType<Program["load"]>, given: number[][][], rounds: number) => unknown} */
function call(solution, [key, lock], rounds) {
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
 * Compiles and runs a file. Returns its solution, or else the problem that keeps it from having one.
 * @param {string} source
 * @param {number} rounds
 * @param {Tracer} [tracer]
 * @returns {{program?: Program, solution?: ReturnType<Program["load"]>, problem?: Problem}}
 */
function open(source, rounds, tracer) {
  let program;
  try {
    program = new Program(source, false, tracer);
    return { program, solution: program.load(rounds) };
  } catch (error) {
    const problem = program ? problemFor(error, program.statement.line) : syntaxProblem(error);
    return { program, problem: { ...problem, atTopLevel: true } };
  }
}

/**
 * Makes a call under the tracer, and adds the step at which it ended, unless it had to be stopped.
 * @type {(solution: ReturnType<Program["load"]>, tracer: Tracer, puzzle: Puzzle, rounds: number) => Ending}
 */
function follow(solution, tracer, puzzle, rounds) {
  const given = matrices(puzzle);
  tracer.start(given);
  try {
    const value = call(solution, given, rounds);
    tracer.recordEnd();
    return { answer: answerFor(value), returned: show(value).slice(0, maxDetail) };
  } catch (error) {
    const answer = answerForError(error);
    if (answer === "slow") return { answer, problem: problemFor(error, tracer.stuckLine()) };
    tracer.recordEnd();
    return { answer, problem: problemFor(error, tracer.last.line) };
  } finally {
    tracer.flush();
  }
}

/** @returns {Engine} */
export function javascriptEngine() {
  meterBuiltIns();
  const restoreBuiltIns = guardBuiltIns();
  return {
    inspect(source, rounds) {
      restoreBuiltIns();
      const found = cautions(source); // before the file has changed any built-in
      const { program, problem } = open(source, rounds);
      return { problem, cautions: found, skipped: program?.skipped && problemFor(program.skipped.error, program.skipped.line) };
    },
    prepare(source, skipTests) {
      /** @type {Program | undefined} */
      let program;
      restoreBuiltIns();
      return (puzzle, rounds) => {
        try {
          program ??= new Program(source, skipTests);
          return answerFor(call(program.load(rounds), matrices(puzzle), rounds));
        } catch (error) {
          return answerForError(error);
        }
      };
    },
    trace(request, rounds, send) {
      restoreBuiltIns();
      const tracer = new Tracer(request, send);
      const { program, solution, problem } = open(request.source, rounds, tracer);
      if (!solution) return { answer: "threw", problem };
      const ending = follow(solution, tracer, request.puzzle, rounds);
      const log = tracer.log && { ...tracer.log.finish(), sites: program?.probes?.sites ?? [] };
      return { ...ending, log, cut: tracer.cut, outputCut: tracer.outputCut };
    },
  };
}
