import js from "@eslint/js";
import globals from "globals";

export default [
  // Every other script is checked. tsconfig.json leaves out the same ones.
  { ignores: ["**/page/{elements,folder,main,sound,tuning}.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error", "no-return-assign": ["error", "always"] },
  },
];
