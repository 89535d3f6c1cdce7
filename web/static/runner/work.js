// Counts the work that an engine does, in rounds: a round is one pass through a loop, or one call.
// Every limit is in rounds, so that no verdict depends on the machine or on a pause.

const roundsPerHeartbeat = 1e6;

export const work = {
  /** The rounds since the worker started. */
  done: 0,
  /** Is called every so many rounds, to show that the worker has not hung. */
  onHeartbeat() {},

  /** @param {number} rounds */
  spend(rounds) {
    const beats = Math.floor(this.done / roundsPerHeartbeat);
    this.done += rounds;
    if (Math.floor(this.done / roundsPerHeartbeat) > beats) this.onHeartbeat();
  },
};

/**
 * Each browser has its own message for a stack overflow.
 * @type {(message: string) => boolean}
 */
export const isStackOverflow = (message) => /call stack size|too much recursion/.test(message);
