import js from "@eslint/js";
import typescript from "typescript-eslint";

const textStaysText = "Text from books stays text: build elements, never markup.";

export default typescript.config(js.configs.recommended, typescript.configs.strict, {
  rules: {
    "no-restricted-syntax": [
      "error",
      { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: textStaysText },
      {
        selector: "MemberExpression[property.name=/^(inner|outer|insertAdjacent)HTML$/]",
        message: textStaysText,
      },
    ],
  },
});
