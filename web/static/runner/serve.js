// Answers the requests of package runner, the same way for every language.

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
    const started = performance.now();
    const call = engine.prepare(source, skipTests);
    let failures = 0;
    for (const index of cases) {
      const answer = call(puzzles[index], limit);
      send({ answer });
      if (answer === "slow" || answer === "died") break;
      if (answer !== String(puzzles[index].opens) && ++failures === maxFailures) break;
    }
    send({ elapsed: performance.now() - started });
  }

  send({ ready: true });
  return (text) => {
    try {
      /** @type {RunnerRequest} */
      const request = JSON.parse(text);
      for (const puzzle of request.puzzles ?? []) puzzles.push(puzzle);
      for (const trial of request.trials ?? []) runTrial(trial, request);
      if (request.trace) {
        const { source, puzzle, maxSteps } = request.trace;
        send({ ending: engine.trace(source, puzzle, request.limit, maxSteps, (chunk) => send({ chunk })) });
      }
      send({ ready: true });
    } catch (error) {
      // An engine catches what the user's code throws, so this is the engine itself giving up.
      send({ broken: String(error) });
    }
  };
}
