import type { Ref } from "preact";

interface Props {
  source: string | null;
  loaded: string;
  frame: Ref<HTMLIFrameElement>;
  onLoad: (source: string) => void;
}

/** The pages, in a frame where no script runs. The old ones stay until the new ones have loaded. */
export function Preview({ source, loaded, frame, onLoad }: Props) {
  const sources = new Set([loaded, source ?? ""].filter(Boolean));
  return (
    <>
      {[...sources].map((each) => (
        <iframe
          key={each}
          ref={each === loaded ? frame : undefined}
          class={each === loaded ? "" : "is-loading"}
          title="Preview of the pages"
          src={each}
          onLoad={() => onLoad(each)}
        />
      ))}
    </>
  );
}
