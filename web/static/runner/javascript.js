// Calls the user's solution in the browser's own engine.

import { guardBuiltIns } from "./builtins.js";
import { answerFor, answerForError, follow, limited, matrices, problemFor } from "./calling.js";
import { cautions } from "./cautions.js";
import { meterBuiltIns } from "./limits.js";
import { withoutProbes } from "./probes.js";
import { NoSolution, Program } from "./program.js";
import { MissingModule } from "./surroundings.js";
import { Tracer } from "./tracer.js";

/** @type {(error: unknown, line: number) => Problem} */
function problemOfScript(error, line) {
  if (error instanceof NoSolution) return { kind: "no-solution", line: error.line, detail: error.message };
  if (error instanceof MissingModule) return { kind: "missing-import", line, detail: error.message };
  const problem = problemFor(error, line);
  return { ...problem, detail: withoutProbes(problem.detail) };
}

/**
 * Describes an error of acorn's, whose message ends with its place.
 * @type {(error: any) => Problem}
 */
const syntaxProblem = (error) =>
  ({ kind: "syntax", line: error.loc?.line ?? 0, detail: String(error).replace(/ \(\d+:\d+\)$/, "") });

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
    const problem = program ? problemOfScript(error, program.statement.line) : syntaxProblem(error);
    return { program, problem: { ...problem, atTopLevel: true } };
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
      return { problem, cautions: found, skipped: program?.skipped && problemOfScript(program.skipped.error, program.skipped.line) };
    },
    prepare(source, skipTests) {
      /** @type {Program | undefined} */
      let program;
      restoreBuiltIns();
      return (puzzle, rounds) => {
        try {
          program ??= new Program(source, skipTests);
          return answerFor(limited(program.load(rounds), matrices(puzzle), rounds));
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
      return { ...follow(solution, tracer, request.puzzle, rounds, problemOfScript), ...tracer.finish(program?.probes?.sites ?? []) };
    },
  };
}
