import type { ComponentChildren } from "preact";
import { fileName } from "../core/documents";
import { href, showPlace, within } from "../core/route";
import type { Place } from "../core/types";

/** Opens a place in the editor. Without children it shows the file's name and the line. */
export function PlaceLink({ place, children }: { place: Place; children?: ComponentChildren }) {
  if (!place.file) return <>{children}</>;
  const line = String(place.start.line + 1);
  const where = `${fileName(place.file)}, line ${line}`;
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
