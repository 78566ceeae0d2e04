import type { ComponentChildren } from "preact";
import { sum } from "../charts/figures";
import type { Place } from "../core/types";
import { counted, titled } from "../core/words";
import { PlaceLink } from "../ui/PlaceLink";
import { FirstFew, Section } from "./Section";
import type { RuleChange } from "./types";

const LONGEST_OPEN_DIFF = 12;
// More new or removed rules of one sort than this, as from a spreadsheet, are summed up.
const MOST_APART = 2;
const MARKS = { " ": "span", "+": "ins", "-": "del" } as const;

export function RuleChanges({ rules }: { rules: RuleChange[] }) {
  const alike = new Map(rules.map((rule) => [whereabouts(rule), [] as RuleChange[]]));
  for (const rule of rules) alike.get(whereabouts(rule))?.push(rule);
  const items = rules.flatMap((rule) => {
    const key = `${rule.verb} ${rule.path.join(".")}`;
    const group = alike.get(whereabouts(rule)) ?? [];
    if (group.length > MOST_APART && (rule.verb === "added" || rule.verb === "removed"))
      return rule === group[0] ? <Group key={key} rules={group} title={whereabouts(rule)} /> : [];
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
  const count = sum(rules.map((rule) => rule.values.length || 1));
  return (
    <Section title="Rules" tally={counted(count, "change")}>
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

/** Such as "added in enemies". */
function whereabouts({ verb, path }: RuleChange): string {
  const home = path.length > 1 && path[path[0] === "catalogs" && path.length > 2 ? 1 : 0];
  return home ? `${verb} in ${home.replaceAll("_", " ")}` : verb;
}

function Group({ rules, title }: { rules: RuleChange[]; title: string }) {
  return (
    <li class="rule-group">
      <details class="fold">
        <summary>
          {rules.length} {title}
        </summary>
        <p>
          {rules.map((rule, at) => [
            at > 0 && ", ",
            <Linked key={at} place={rule.place}>
              {nameOf(rule)}
            </Linked>,
          ])}
        </p>
      </details>
    </li>
  );
}

function Diff({ rule }: { rule: RuleChange }) {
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
        <span class="faint">{whereabouts(rule)}</span>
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
