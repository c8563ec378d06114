import { readFileSync } from "node:fs";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));
const page = ["server/page/**/*.js"];

export default [
  { ignores: ["**/target/", "**/node_modules/"] },
  js.configs.recommended,
  { ...compat.configs["flat/recommended"], files: page, settings: { targets: browserslist, lintAllEsApis: true } },
  // The oldest browsers have all of ES2022 but these.
  { ...esx.configs["flat/restrict-to-es2022"], files: page },
  {
    files: page,
    languageOptions: { globals: globals.browser },
    rules: Object.fromEntries(["regexp-lookbehind-assertions", "class-static-block", "top-level-await"].map((name) => [`es-x/no-${name}`, "error"])),
  },
  {
    files: page,
    rules: { "no-restricted-syntax": ["error", { selector: "Literal[value=/^[A-Z][a-z']* [a-z]/], TemplateElement[value.raw=/[A-Z][a-z']+ [a-z]/]", message: "Sentences belong in locales/en/page.ftl." }] },
  },
  { ignores: ["server/page/"], languageOptions: { globals: globals.node } },
  // What a test hands to the browser runs there.
  { files: ["web-tools/{tests,scripts}/*.js"], languageOptions: { globals: globals.browser } },
];
