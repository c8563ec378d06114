import { readFileSync } from "node:fs";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "no-descending-specificity": null,
    // touch-action stops a double tap from zooming. A Mac, whose Safari lacks it, has no taps.
    "plugin/no-unsupported-browser-features": [true, { browsers: browserslist, ignorePartialSupport: true, ignore: ["css-touch-action"] }],
  },
};
