import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "reports/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "prefer-const": "error",
      // Players' names must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["framework/ui/**"], languageOptions: { globals: { ...globals.browser, Chart: "readonly" } } },
  { files: ["ais/starters/**"], languageOptions: { globals: globals.node, sourceType: "commonjs" } },
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
