// Calls Java or C++ that package compile has turned into JavaScript.

import { answerFor, answerForError, follow, limited, matrices, problemFor } from "./calling.js";
import * as core from "./runtime-core.js";
import * as cpp from "./runtime-cpp.js";
import * as java from "./runtime-java.js";
import * as text from "./runtime-text.js";
import { Tracer } from "./tracer.js";

/** @typedef {{solution: import("./calling.js").Solution, sites: Site[]}} Compiled */

const runtime = { ...core, ...cpp, ...java, ...text };
const { Fault, setting } = core;
const ignore = () => {};

/** What an uninitialised variable holds. It is far from 0 and 1 in any width. */
const garbage = 0x2badbad5;

/** @type {(source: string, tracer?: Tracer) => Compiled} */
const load = (source, tracer) => new Function("$", "$lk", source)(runtime, tracer);

/** @type {(solution: Compiled["solution"], puzzle: Puzzle, rounds: number, junk: typeof setting.junk) => Answer} */
function answer(solution, puzzle, rounds, junk) {
  setting.junk = junk;
  try {
    return answerFor(limited(solution, matrices(puzzle), rounds));
  } catch (error) {
    return answerForError(error);
  }
}

/**
 * Calls a solution with garbage in what it leaves uninitialised. That is a fault only if the answer is wrong,
 * and another with zeros there. It then also returns the first declaration whose garbage matters.
 * @type {(solution: Compiled["solution"], puzzle: Puzzle, rounds: number) => {answer: Answer, culprit?: Problem}}
 */
function judge(solution, puzzle, rounds) {
  /** @type {Map<number, string>} */
  const declared = new Map();
  const dirty = answer(solution, puzzle, rounds, (line, name) => declared.set(line, name) && garbage);
  if (declared.size === 0 || dirty === String(puzzle.opens)) return { answer: dirty };
  const clean = answer(solution, puzzle, rounds, () => 0);
  if (clean === dirty) return { answer: dirty };
  const all = [...declared];
  const [line, detail] = all.find(([only]) => answer(solution, puzzle, rounds, (at) => at === only ? garbage : 0) !== clean) ?? all[0];
  return { answer: "threw", culprit: { kind: "exception", reason: "uninitialised", line, detail } };
}

/** @type {typeof problemFor} */
function problemOfFault(error, line) {
  if (error instanceof Fault) return { kind: "exception", line, detail: "", ...error.problem };
  if (!(error instanceof TypeError)) return problemFor(error, line);
  // The only value without the members that its type promises is null.
  return setting.isJava ? { kind: "exception", line, detail: "java.lang.NullPointerException" } : { kind: "exception", reason: "null-pointer", line, detail: "" };
}

/**
 * @param {boolean} isJava
 * @returns {Engine}
 */
export function compiledEngine(isJava) {
  setting.isJava = isJava;
  return {
    inspect: () => ({ cautions: [] }),
    prepare(source) {
      const { solution } = load(source);
      Object.assign(setting, { print: ignore, access: ignore });
      return (puzzle, rounds) => judge(solution, puzzle, rounds).answer;
    },
    trace(request, rounds, send) {
      const tracer = new Tracer(request, send), { solution, sites } = load(request.source, tracer);
      Object.assign(setting, { print: tracer.print, access: tracer.log?.access ?? ignore });
      const culprit = /\bjunk\(/.test(request.source) ? judge(solution, request.puzzle, rounds).culprit : undefined;
      setting.junk = () => garbage;
      const ending = follow(solution, tracer, request.puzzle, rounds, problemOfFault);
      return { ...ending, ...culprit && { answer: "threw", problem: culprit }, ...tracer.finish(sites) };
    },
  };
}
