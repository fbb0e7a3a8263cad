// Checks the styles against the oldest browsers, which package.json lists. Biome checks the rest.
export default {
  plugins: ["stylelint-no-unsupported-browser-features", "stylelint-plugin-use-baseline"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        ignore: [
          "css-nesting", // the build flattens it
          // A browser that passes these over loses only a nicety.
          ...["css-touch-action", "css-paged-media", "css-content-visibility", "css3-cursors-grab"],
          ...["text-size-adjust", "extended-system-fonts"],
        ],
      },
    ],
    // That rule knows only the larger features, so anything newer than our browsers is listed here.
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        // All of them have these.
        ignoreAtRules: ["container", "page"],
        ignoreFunctions: ["color-mix", "atan2"],
        ignoreUnits: ["/^cq/"],
        // Without the last, a folded part of a dialog is not printed.
        ignoreSelectors: ["nesting", "has", "details-content"],
        ignoreProperties: {
          "/^(container|container-type|outline)$/": ["/./"],
          // Niceties again.
          "/^(accent-color|paint-order|overscroll-behavior|user-select|text-wrap)$/": ["/./"],
          "/^(content-visibility|(text-size|forced-color|print-color)-adjust)$/": ["/./"],
          "/^break-/": ["avoid"],
          "font-family": ["ui-rounded"],
        },
      },
    ],
    // Neither knows that Safari before 17.4 drops `content` whole if it has alternative text.
    "declaration-property-value-disallowed-list": { content: [/\/\s*"[^"]*"$/] },
  },
};
