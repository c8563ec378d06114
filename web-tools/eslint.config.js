import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/node_modules/"] },
  js.configs.recommended,
  { files: ["server/page/*.js"], languageOptions: { globals: globals.browser } },
  { ignores: ["server/page/"], languageOptions: { globals: globals.node } },
  // What a test hands to the browser runs there.
  { files: ["web-tools/tests/*.js"], languageOptions: { globals: { document: "readonly" } } },
];
