import type { ComponentChildren } from "preact";
import { fileName } from "../core/documents";
import { href, showPlace, within } from "../core/route";
import type { Place } from "../core/types";

/** Rules and their scenarios are often in files of one name, so these are named with their folder. */
export function placeName({ file, start }: Place): string {
  const name = /(?<=^|\/)(scenarios|odds|lang)\/[^/]+$/.exec(file ?? "")?.[0] ?? fileName(file ?? "");
  return `${name}, line ${start.line + 1}`;
}

/** Opens a place in the editor. Without children it shows the file's name and the line. */
export function PlaceLink({ place, children }: { place: Place; children?: ComponentChildren }) {
  if (!place.file) return <>{children}</>;
  const line = String(place.start.line + 1);
  const where = placeName(place);
  return (
    <a
      class={children ? "place-text" : "place"}
      href={href(within({ file: place.file, line }))}
      title={children ? where : undefined}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        showPlace(place);
      }}
    >
      {children ?? where}
    </a>
  );
}
