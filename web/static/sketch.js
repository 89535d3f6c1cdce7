// Lets people draw on the prerendered grids while the wasm is on its way. It knows nothing of
// the puzzle's rules: it shows the strokes, and leaves them on the page for the app to take over.
/* exported lockkeySketch */

function lockkeySketch() {
  "use strict";

  /** @typedef {{row: number, col: number}} Cell */
  /** @typedef {{board: HTMLElement, pointer: PointerEvent, before: string, digit: string, last: Cell, scrolls?: boolean}} Stroke */

  const boards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#key.drawable, #lock.drawable")]);
  if (boards.length < 2) return { finish: async () => {} };

  const page = /** @type {HTMLElement} */ (document.getElementById("app"));
  const verdict = document.getElementById("verdict");
  const pending = /** @type {HTMLTemplateElement} */ (document.getElementById("pending-verdict")).content.children[0];
  const opens = verdict?.dataset.opens;
  const title = document.title;
  const holdMillis = 250;
  const listening = new AbortController();

  /** @type {(board: HTMLElement) => string} */
  const rowsOf = (board) => String(board.dataset.rows);
  const puzzle = () => boards.map((board) => `${board.id}=${rowsOf(board)}`).join("&");

  /** The puzzle that the page came with, and then the one after each stroke, as plain queries. */
  const steps = [puzzle()];
  /** @type {Stroke | null} */
  let stroke = null;
  let afterStroke = () => {};

  /** The shapes of package picture, whose cells are 40 units wide. A test checks that the two agree. */
  const shapes = {
    /** @type {(x: number, y: number) => string} */
    tile: (x, y) => `M${x + 7} ${y + 2}h26a5 5 0 0 1 5 5v26a5 5 0 0 1 -5 5h-26a5 5 0 0 1 -5 -5v-26a5 5 0 0 1 5 -5z`,
    /** @type {(x: number, y: number) => string} */
    stud: (x, y) => `M${x + 20} ${y + 14}a6 6 0 0 1 0 12a6 6 0 0 1 0 -12z`,
  };
  /** @type {(margin: number) => typeof shapes.tile} */
  const square = (margin) => (x, y) =>
    `M${x + margin} ${y + margin}h${40 - 2 * margin}v${40 - 2 * margin}h${2 * margin - 40}z`;
  const maxRounded = 16;

  /**
   * @param {HTMLElement} board
   * @param {string} rows
   */
  function show(board, rows) {
    board.dataset.rows = rows;
    const size = rows.indexOf(",") < 0 ? 1 : rows.indexOf(",");
    const digits = [...rows.replaceAll(",", "")];
    /** @type {(inks: string[], shape: typeof shapes.tile) => void} */
    const draw = (inks, shape) => {
      const path = digits.map((d, i) => (d === "1" ? shape((i % size) * 40, Math.floor(i / size) * 40) : "")).join("");
      for (const ink of inks) board.querySelector(`path[data-ink="${ink}"]`)?.setAttribute("d", "M0 0" + path);
    };
    // A large grid is squares under a mesh, and a smaller one is tiles.
    if (board.querySelector('[data-ink="mesh"]')) {
      draw(["brass", "steel"], square(0));
    } else {
      draw(["brass", "steel"], size > maxRounded ? square(2) : shapes.tile);
      draw(["stud"], size > maxRounded ? square(14) : shapes.stud);
    }
    withdrawAnswer(puzzle() !== steps[0]);
  }

  /**
   * Hides all that the page says about the puzzle that it came with, or brings it back.
   * @param {boolean} outdated
   */
  function withdrawAnswer(outdated) {
    page.toggleAttribute("data-outdated", outdated);
    if (outdated) {
      verdict?.removeAttribute("data-opens");
      if (!pending.isConnected) verdict?.append(pending);
    } else {
      verdict?.setAttribute("data-opens", String(opens));
      pending.remove();
    }
    document.title = outdated ? title.replace(/.* · /, "") : title;
  }

  /**
   * Rounds a half away from zero, as the editor does.
   * @param {number} n
   */
  const round = (n) => Math.sign(n) * Math.round(Math.abs(n));

  /** @type {(board: HTMLElement, event: PointerEvent) => Cell} */
  function cellAt(board, { clientX, clientY }) {
    const { left, top, width, height } = board.getBoundingClientRect();
    const size = rowsOf(board).split(",").length;
    return { row: Math.floor(((clientY - top) / height) * size), col: Math.floor(((clientX - left) / width) * size) };
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    // A second finger means a pinch, and a pen means that the first touch was a palm.
    if (stroke?.pointer.pointerType === "touch") cancel();
    const board = boards.find((b) => b.contains(/** @type {Node} */ (event.target)));
    if (!board || stroke || event.button !== 0 || !event.isPrimary) return;
    const last = cellAt(board, event);
    const digit = rowsOf(board).split(",")[last.row]?.[last.col] === "1" ? "0" : "1";
    stroke = { board, pointer: event, before: rowsOf(board), digit, last };
    extend(stroke, event);
    board.setPointerCapture(event.pointerId);
  }

  /**
   * Paints a straight line to each point that the pointer has passed, so that a fast one skips nothing.
   * @param {Stroke} s
   * @param {PointerEvent} event
   */
  function extend(s, event) {
    const cells = rowsOf(s.board).split(",").map((row) => [...row]);
    for (const point of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const from = s.last;
      s.last = cellAt(s.board, point);
      const [down, right] = [s.last.row - from.row, s.last.col - from.col];
      const length = Math.max(Math.abs(down), Math.abs(right), 1);
      for (let i = 1; i <= length; i++) {
        const [row, col] = [from.row + round((down * i) / length), from.col + round((right * i) / length)];
        if (cells[row]?.[col]) cells[row][col] = s.digit;
      }
    }
    const rows = cells.map((row) => row.join("")).join();
    if (rows !== rowsOf(s.board)) show(s.board, rows);
  }

  /**
   * Follows the app's rule: only a finger's quick swipe scrolls, and only if the page can scroll that way.
   * @param {TouchEvent} event
   */
  function preferStrokeToScroll(event) {
    if (!stroke) return;
    const quick = stroke.pointer.pointerType === "touch" && event.timeStamp - stroke.pointer.timeStamp < holdMillis;
    const upwards = event.touches[0].clientY < stroke.pointer.clientY;
    const room = upwards ? document.documentElement.scrollHeight - innerHeight - scrollY : scrollY;
    stroke.scrolls ??= quick && (window !== top || room > 1);
    if (!stroke.scrolls && event.cancelable) event.preventDefault();
  }

  function cancel() {
    if (stroke) show(stroke.board, stroke.before);
    stroke = null;
    afterStroke();
  }

  function end() {
    stroke = null;
    steps.push(puzzle());
    page.dataset.sketch = steps.join(" ");
    keepInAddress();
    afterStroke();
  }

  /** Writes the drawing into the address and the links that show it, so that it outlasts a reload or a change of view. */
  function keepInAddress() {
    /** @type {(query: string) => string} */
    const withDrawing = (query) => {
      const others = query.slice(1).split("&").filter((pair) => pair && !/^(p|key|lock|at)=/.test(pair));
      return "?" + [...others, puzzle()].join("&");
    };
    for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (page.querySelectorAll("#to-draw, #to-explain, #full-app"))) {
      link.search = withDrawing(link.search);
    }
    document.documentElement.dataset.rescue = withDrawing(location.search);
    try {
      history.replaceState(null, "", withDrawing(location.search));
    } catch {
      // Safari rate-limits these calls. The next stroke tries again.
    }
  }

  /** @type {(type: "pointermove" | "pointerup" | "pointercancel" | "lostpointercapture", handle: typeof extend) => void} */
  const follow = (type, handle) =>
    addEventListener(type, (event) => stroke?.pointer.pointerId === event.pointerId && handle(stroke, event), { signal: listening.signal });

  addEventListener("pointerdown", begin, { signal: listening.signal });
  addEventListener("touchmove", preferStrokeToScroll, { signal: listening.signal, passive: false });
  follow("pointermove", extend);
  follow("pointerup", (s, event) => {
    extend(s, event);
    end();
  });
  follow("pointercancel", cancel);
  follow("lostpointercapture", end);
  for (const board of boards) board.dataset.sketchable = "";

  return {
    /** Waits for the end of any stroke, since the app replaces the board under the pointer, and then stops. */
    async finish() {
      while (stroke) await new Promise((resolve) => { afterStroke = () => resolve(undefined); });
      listening.abort();
    },
  };
}
