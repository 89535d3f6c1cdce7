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

/** The files that worker.js caches. See install.go. */
declare const release: { folder: string; files: string[]; bundles: Record<string, Bundle> };
