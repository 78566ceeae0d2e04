import { classes } from "../../core/words";
import { Icon, type IconName } from "../../ui/Icon";
import { PlaceLink } from "../../ui/PlaceLink";
import { Prose } from "../../ui/Prose";
import type { Stage } from "./playtest";
import type { Card, Finding, Verdict } from "./types";

const ICONS: Record<Verdict, IconName> = {
  strong: "up",
  weak: "down",
  unused: "minus",
  unreached: "lock",
  fails: "error",
  endless: "error",
};

export function Findings({ cards, stage }: { cards: Card[]; stage: Stage }) {
  const isFinal = stage === "done";
  return (
    <section class="findings" aria-label="Findings">
      {cards.map((card) => (
        <FindingCard key={keyOf(card)} card={card} isFinal={stage !== "playing"} />
      ))}
      {cards.length === 0 && (
        <article class="finding" data-verdict={isFinal ? "fair" : undefined}>
          <span class="finding-mark">
            <Icon name={isFinal ? "check" : "search"} />
          </span>
          <div>
            <h4>{isFinal ? "Nothing stands out" : "Nothing stands out so far"}</h4>
            <p>
              No seat or entry differs by more than luck can explain. A small difference needs more games.
            </p>
          </div>
        </article>
      )}
    </section>
  );
}

function keyOf({ findings: [first, ...others] }: Card): string {
  return [first.sort, first.verdict, others.length ? first.evidence : (first.path ?? first.subject)].join(
    " ",
  );
}

function FindingCard({ card, isFinal }: { card: Card; isFinal: boolean }) {
  const [first, ...others] = card.findings;
  const isAlone = others.length === 0;
  return (
    <article class={classes("finding", !isFinal && "early")} data-verdict={first.verdict}>
      <span class="finding-mark">
        <Icon name={ICONS[first.verdict]} />
      </span>
      <div>
        <header>
          <h4>{card.title}</h4>
          {first.evidence === "association" && <span class="badge">Only an association</span>}
          {!isFinal && <span class="badge">May still change</span>}
          {isAlone && first.place && <PlaceLink place={first.place} />}
        </header>
        {card.text && (
          <p>
            <Prose text={card.text} />
          </p>
        )}
        {isAlone ? <Shares finding={first} /> : <Subjects findings={card.findings} />}
      </div>
    </article>
  );
}

function Subjects({ findings }: { findings: Finding[] }) {
  return (
    <ul class="finding-subjects">
      {findings.map(({ path, subject, name, place }) => (
        <li key={path ?? subject}>{place ? <PlaceLink place={place}>{name}</PlaceLink> : name}</li>
      ))}
    </ul>
  );
}

/** The two shares of wins that the sentence gives, as bars. */
function Shares({ finding }: { finding: Finding }) {
  if (!finding.result || finding.result === "score") return null;
  const rows = [
    { label: finding.name, share: finding.with ?? 0 },
    { label: finding.sort === "seat" ? "Others" : "Otherwise", share: finding.without ?? 0 },
  ];
  return (
    <div class="finding-shares" aria-hidden="true">
      {rows.map(({ label, share }, at) => (
        <div key={at}>
          <span>{label}</span>
          <span class="share-track">
            <span style={{ width: `${100 * share}%` }} />
          </span>
          <span>{Math.round(100 * share)}%</span>
        </div>
      ))}
    </div>
  );
}
