// Answers the requests of package runner, the same way for every language.

import { isStackOverflow, work } from "./work.js";

/**
 * Announces that the engine is ready, and returns the function that handles a request.
 * @param {Engine} engine
 * @param {Send} send
 * @returns {(request: string) => void}
 */
export function serve(engine, send) {
  /** @type {Puzzle[]} */
  const puzzles = [];

  /** @type {(trial: Trial, request: RunnerRequest) => void} */
  function runTrial({ source, cases, maxFailures }, { limit, skipTests = false }) {
    const before = work.done;
    const call = engine.prepare(source, skipTests);
    let failures = 0;
    for (const index of cases) {
      const answer = call(puzzles[index], limit);
      send({ answer });
      if (answer === "slow" || answer === "died") break;
      if (answer !== String(puzzles[index].opens) && ++failures === maxFailures) break;
    }
    send({ work: Math.round(work.done - before) });
  }

  work.onHeartbeat = () => send({});
  send({ ready: true });
  return (text) => {
    try {
      /** @type {RunnerRequest} */
      const request = JSON.parse(text);
      for (const puzzle of request.puzzles ?? []) puzzles.push(puzzle);
      for (const trial of request.trials ?? []) runTrial(trial, request);
      if (request.inspect) send({ inspection: engine.inspect(request.inspect.source, request.limit) });
      if (request.trace) send({ ending: engine.trace(request.trace, request.limit, (chunk) => send({ chunk })) });
      send({ ready: true });
    } catch (error) {
      // An engine catches what the user's code throws, so this is the engine itself giving up.
      send({ broken: String(error), overflowed: isStackOverflow(String(error)) });
    }
  };
}
