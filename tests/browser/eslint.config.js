import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows every global, and finds the undefined ones.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
