import type { ComponentChildren } from "preact";
import type { Place } from "../core/types";
import { counted, titled } from "../core/words";
import { PlaceLink } from "../ui/PlaceLink";
import { FirstFew, Section } from "./Section";
import type { RuleChange } from "./types";

const LONGEST_OPEN_DIFF = 12;
const MARKS = { " ": "span", "+": "ins", "-": "del" } as const;

export function RuleChanges({ rules }: { rules: RuleChange[] }) {
  const items = rules.flatMap((rule) => {
    const key = `${rule.verb} ${rule.path.join(".")}`;
    if (!rule.values.length) return <Diff key={key} rule={rule} />;
    return rule.values.map(({ field, before, after, place }) => (
      <li key={`${key} ${field}`} class="value-change">
        <Linked place={place}>
          {nameOf(rule)}
          {field && `, ${field.replaceAll("_", " ")}`}
        </Linked>{" "}
        <span>
          <span class="faint">{before || "not set"}</span> → <b>{after || "not set"}</b>
        </span>
      </li>
    ));
  });
  return (
    <Section title="Rules" tally={counted(items.length, "change")}>
      <FirstFew items={items} few={4} />
    </Section>
  );
}

function nameOf({ name, path }: RuleChange): string {
  return name || titled(path.findLast((each) => each !== "entries") ?? "");
}

function Linked({ place, children }: { place: Place | null; children: ComponentChildren }) {
  return place ? <PlaceLink place={place}>{children}</PlaceLink> : <span>{children}</span>;
}

function Diff({ rule }: { rule: RuleChange }) {
  const [section, catalog] = rule.path;
  const home = rule.path.length > 1 && (section === "catalogs" && rule.path.length > 2 ? catalog : section);
  const lines = (
    <div class="diff">
      {rule.lines.map(([mark, text], at) => {
        const Line = MARKS[mark];
        const indent = text.length - text.trimStart().length;
        return (
          <Line key={at}>
            <i>{mark === "-" ? "−" : mark}</i>
            <span style={{ paddingLeft: `${indent + 1}ch` }}>
              {mark === "+" ? withNewWords(text.trimStart(), rule.lines, at) : text.trimStart()}
            </span>
          </Line>
        );
      })}
    </div>
  );
  return (
    <li class="rule-change">
      <p>
        <Linked place={rule.place}>{nameOf(rule)}</Linked>
        <span class="faint">
          {rule.verb}
          {home && ` in ${home.replaceAll("_", " ")}`}
        </span>
      </p>
      {rule.lines.length <= LONGEST_OPEN_DIFF && rule.verb !== "removed" ? (
        lines
      ) : (
        <details class="fold">
          <summary>{counted(rule.lines.length, "line")}</summary>
          {lines}
        </details>
      )}
    </li>
  );
}

/** Where one line replaces one other, marks the words between what both begin and end with. */
function withNewWords(text: string, lines: RuleChange["lines"], at: number): ComponentChildren {
  const old = lines[at - 1];
  if (old?.[0] !== "-" || lines[at - 2]?.[0] === "-" || lines[at + 1]?.[0] === "+") return text;
  const [before, after] = [old[1].trimStart().split(/\b/), text.split(/\b/)];
  const start = after.findIndex((word, place) => word !== before[place]);
  const end = after.findLastIndex((word, place) => word !== before[place + before.length - after.length]) + 1;
  if (start < 0 || end <= start) return text;
  return [after.slice(0, start), <mark key="new">{after.slice(start, end)}</mark>, after.slice(end)];
}
