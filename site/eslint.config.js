// Checks the scripts against the oldest browsers, which package.json lists. Biome checks the rest.
// What a script asks for before it uses it is excused where it stands.
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";

export default [
  { ignores: ["**/*.mjs"] }, // Node runs those
  compat.configs["flat/recommended"],
  esx.configs["flat/restrict-to-es2023"], // the language's own library, which `compat` hardly knows
  { settings: { ignoreConditionalChecks: true } },
];
