import js from "@eslint/js";
import globals from "globals";

// Paths are from the top of the repository, where `npm run lint` starts ESLint.
export default [
  { ignores: ["**/target"] },
  js.configs.recommended,
  { files: ["static/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
