// ESLint's rules for all JavaScript. "make lint-js" runs it from the module's root.
import js from "@eslint/js";

export default [
  // Solutions that are test data stay as their authors wrote them.
  { ignores: ["bin/", "dist/", "site/", "wasm_exec/build/dist/", "**/testdata/**/*.js", "!**/testdata/**/mutate.js"] },
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc checks this, and knows each file's environment
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", caughtErrorsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  { files: ["web/static/*.js"], languageOptions: { sourceType: "script" } },
  // This script tells old browsers that they are too old, so they must be able to parse it.
  { files: ["web/static/loader.js"], languageOptions: { ecmaVersion: 2015 } },
  { files: ["solver/**/*.js"], languageOptions: { sourceType: "commonjs" } },
  // A listing defines the contest's function, and leaves calling it to the judge.
  { files: ["solver/method/**/*.js"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] } },
];
