// .ci/run installs these packages, and names their folder in NODE_PATH.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "module", globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", { property: "innerHTML", message: "Users' text stays text." }],
    },
  },
  { files: ["protocol/worker/*.js"], languageOptions: { globals: globals.worker } },
];
