// What the server puts ahead of our scripts. This file is only for tsc.

/** Runs a Go program. The toolchain's wasm_exec.js defines it, ahead of boot.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** A folder of files that are downloaded on demand, with their uncompressed sizes by name. */
interface Bundle {
  folder: string;
  sizes: Record<string, number>;
}

/** The folders of the app and of the runner, and the hash of every file, by their paths. See install.go. */
declare const release: { folder: string; runner: string; hashes: Record<string, string> };

/** The id of a message that says why the app is not running. See app/loader.go. */
type Failure = "too-old" | "stalled" | "load-failed" | "crashed";

/** What loader.js offers to boot.js. */
interface Loader {
  /** Notes that boot.js has arrived, and tells whether the browser can run the app. */
  begin(): boolean;
  /** Notes progress, and whether more data is due. If it is and none comes, the page says that the download has stalled. */
  expect(more: boolean): void;
  /** Shows a message, and offers a reload. */
  fail(message: Failure): void;
}

interface Window {
  lockkeyLoader: Loader;
}
