import js from "@eslint/js";

// The type checker knows each file's globals, and finds a name that is not defined.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error" } }];
