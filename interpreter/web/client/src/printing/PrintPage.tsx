/** Prints the rules, or cards, tokens, boards and sheets to cut out, with a preview of the pages. */
import "./printing.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { address } from "../core/connection";
import { documents, revision, saveAll } from "../core/documents";
import { useLive } from "../core/live";
import { project } from "../core/project";
import { go, route, within } from "../core/route";
import { counted } from "../core/words";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { PlaceLink } from "../ui/PlaceLink";
import { Busy, Failure, Notice } from "../ui/States";
import { asParams, offered, type Offers, type Report, wanted } from "./choices";
import { Preview } from "./Preview";
import { PART_TITLES, PrintForm } from "./PrintForm";

export function PrintButton() {
  const isOpen = route.value.page === "print";
  return (
    <Button
      look="quiet"
      icon="print"
      aria-pressed={isOpen}
      onClick={() => go(within(isOpen ? {} : { page: "print" }))}
    >
      Print…
    </Button>
  );
}

export function PrintPage() {
  const { data, failure } = useLive<Offers>("printing.offers");
  if (data) return <Printing offers={data} />;
  return (
    <>
      <header class="view-header">
        <h2>Print and play</h2>
      </header>
      <div class="print-preview is-alone">
        {failure ? <Failure failure={failure} /> : <Busy>Looking for what there is to print</Busy>}
      </div>
    </>
  );
}

function Printing({ offers }: { offers: Offers }) {
  const choices = offered(offers, wanted.value);
  const { data, failure, busy } = useLive<Report>("printing.report", asParams(choices));
  const [saved, setSaved] = useState(-1);
  const [loaded, setLoaded] = useState("");
  const frame = useRef<HTMLIFrameElement>(null);
  const now = revision.value;
  // The frame shows what is on disk.
  useEffect(() => void saveAll().then(() => setSaved(now)), [now]);
  const { id = "", name = "Game" } = project.value ?? {};
  const source = address("/printed", { project: id, revision: String(now), ...asParams(choices) });
  const isReady = loaded === source && !failure;
  const subject =
    choices.part === "cards"
      ? offers.catalogs.find((each) => each.id === choices.catalog)?.title
      : PART_TITLES[choices.part];
  return (
    <>
      <header class="view-header print-header">
        <h2>Print and play</h2>
        <p role="status">{failure ? "" : isReady && data ? summary(data) : "Laying the pages out…"}</p>
        <a
          class="button"
          href={isReady ? source : undefined}
          aria-disabled={!isReady}
          download={`${name} - ${subject ?? ""}${choices.lang && ` (${choices.lang})`}.html`}
        >
          <Icon name="download" />
          Download
        </a>
        <Button
          look="primary"
          icon="print"
          disabled={!isReady}
          onClick={() => frame.current?.contentWindow?.print()}
        >
          Print
        </Button>
      </header>
      <div class="printing">
        <PrintForm offers={offers} choices={choices} />
        <div class="print-result">
          {saved === now && documents.value.some((doc) => doc.unsaved) && (
            <Notice tone="warning">Some changes could not be saved, and are not on these pages.</Notice>
          )}
          {data && !failure && data.misfits.length > 0 && <Misfits misfits={data.misfits} />}
          <div class="print-preview" aria-busy={!isReady && !failure}>
            {failure ? <Failure failure={failure} /> : !loaded && <Busy>Laying the pages out</Busy>}
            <Preview
              source={data && !busy && !failure && saved === now ? source : null}
              loaded={loaded}
              frame={frame}
              onLoad={setLoaded}
            />
          </div>
        </div>
      </div>
    </>
  );
}

function summary({ cards, parts }: Report): string {
  const pages = parts.at(-1)?.last;
  return [cards && counted(cards, "card"), pages && `${counted(pages, "page")} to scale`]
    .filter(Boolean)
    .join(", ");
}

function Misfits({ misfits }: Pick<Report, "misfits">) {
  return (
    <Notice tone="warning">
      Too much text, even in the smallest type:{" "}
      {misfits.map(({ name, place }, at) => (
        <span key={at} class="print-misfit">
          {place ? <PlaceLink place={place}>{name}</PlaceLink> : name}
          {at + 1 < misfits.length ? ", " : ". "}
        </span>
      ))}
      Shorten it, or choose larger cards. The last pages have it in full.
    </Notice>
  );
}
