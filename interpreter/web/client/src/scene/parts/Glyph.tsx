import { classes } from "../../core/words";
import { useScene } from "../context";
import type { Look } from "../types";
import "./glyph.css";

/** A look's picture, or else its icon, or else the letters given. It is as large as the text around it. */
export function Glyph({ look, otherwise = "" }: { look: Look; otherwise?: string }) {
  const { scene, pictureAddress } = useScene();
  if (look.picture) {
    return <img class="glyph glyph-picture" src={pictureAddress(look.picture)} alt="" draggable={false} />;
  }
  const icon = (look.icon && scene.icons[look.icon]) || { sign: otherwise };
  if ("sign" in icon) {
    return icon.sign ? (
      <span
        class={classes("glyph glyph-sign", /^\P{Emoji_Presentation}{2}/u.test(icon.sign) && "is-word")}
        aria-hidden="true"
      >
        {icon.sign}
      </span>
    ) : null;
  }
  return (
    <svg class={classes("glyph", icon.outlined && "is-outlined")} viewBox={icon.viewBox} aria-hidden="true">
      {icon.paths.map((path) => (
        <path d={path} />
      ))}
    </svg>
  );
}

/** A look's picture, stretched behind all else in the element around it. */
export function Backdrop({ look }: { look?: Look }) {
  const { pictureAddress } = useScene();
  return look?.picture ? (
    <img class="backdrop-picture" src={pictureAddress(look.picture)} alt="" draggable={false} />
  ) : null;
}

export function hasGlyph(look: Look): boolean {
  return Boolean(look.icon ?? look.picture);
}

/** "Mira Swiftfoot" gives "MS", "Goblin 2" gives "G2", "Goblin 12" gives "12", and "Guard" gives "Gu". */
export function initials(name: string): string {
  const [first = [], ...rest] = (name.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => [...word]);
  const copy = / (\d\d)$/.exec(name)?.[1];
  return copy ?? (first[0] ?? "").toUpperCase() + (rest.at(-1)?.[0]?.toUpperCase() ?? first[1] ?? "");
}
