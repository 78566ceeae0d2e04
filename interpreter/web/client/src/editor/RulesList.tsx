/** The outline on the left. */
import "./outline.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fileTitle } from "../core/documents";
import { diagnostics, isBuiltOn, isPartOfBase, project } from "../core/project";
import { go, projectId, route, showPlace, within } from "../core/route";
import { classes, counted, titled } from "../core/words";
import { coverage } from "../scenarios/coverage";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Search } from "../ui/Search";
import { Busy, Empty, Failure } from "../ui/States";
import { addFile } from "./Additions";
import { cursor } from "./editorState";
import { holds, matching, type OutlineFile, type Rule, ruleTitle, useOutline } from "./outline";

const MOST_FOUND = 100;
const MOST_AT_FIRST = 200;
const VERBS: Record<string, string> = {
  change: "Changes",
  add: "Adds",
  insert: "Inserts into",
  remove: "Removes",
};

const mistakesIn = (file: string) => diagnostics.value.filter((each) => each.place.file === file);

export function RulesList() {
  const { data, failure } = useOutline((file) => mistakesIn(file).length > 0);
  const [search, setSearch] = useState("");
  useLayoutEffect(() => {
    const { file, page } = route.value;
    if (!file && !page) go(within({ file: projectId.value }), { replace: true });
  }, []);
  if (!data) return failure ? <Failure failure={failure} /> : <Busy>Reading the rules</Busy>;
  return (
    <div class="outline">
      <Search label="Find a rule" value={search} onInput={setSearch} />
      {search.trim() ? (
        <Found files={data.filter(holdsRules)} search={search.trim()} />
      ) : (
        <Files files={data} />
      )}
    </div>
  );
}

function holdsRules({ role }: OutlineFile): boolean {
  return role === "rules" || role === "house-rule";
}

function Files({ files }: { files: OutlineFile[] }) {
  const open = project.value;
  const isMine = (each: OutlineFile) =>
    open?.sort === "house-rule"
      ? each.file === open.id || (holdsRules(each) && open.own && !isBuiltOn(each.file))
      : each.role === "rules";
  const others = files.filter((each) => holdsRules(each) && !isMine(each));
  const groups: [string, OutlineFile[]][] = [
    [open?.own ? (open.base ? "Your house rule" : "Your game") : (open?.name ?? ""), files.filter(isMine)],
    ["It builds on", others.filter(({ file }) => !isPartOfBase(file))],
    [open?.base?.name ?? "House rules", others.filter(({ file }) => isPartOfBase(file))],
    ["Odds and translations", files.filter(({ role }) => role === "odds" || role === "translation")],
  ];
  return groups.map(
    ([title, members], at) =>
      members.length > 0 && (
        <section key={at} aria-label={title}>
          <h3 class="eyebrow">{title}</h3>
          {members.map((each) => (
            <FileBranch key={each.file} entry={each} isAlone={members.length === 1 && holdsRules(each)} />
          ))}
          {at === 0 && open?.own && open.sort === "game" && (
            <button type="button" class="list-item" onClick={() => void addFile()}>
              <Icon name="add" />
              Add a file
            </button>
          )}
        </section>
      ),
  );
}

function FileBranch({ entry, isAlone }: { entry: OutlineFile; isAlone: boolean }) {
  const { file, name, sections } = entry;
  const isShown = route.value.file === file;
  const [isOpen, setOpen] = useState(isShown || isAlone);
  useEffect(() => {
    if (isShown) setOpen(true);
  }, [isShown]);
  const errors = mistakesIn(file).filter((each) => each.severity === "error").length;
  const mistakes = errors || mistakesIn(file).length;
  const isChanged = entry.role === "rules" && sections.some(({ rules }) => rules.some((rule) => rule.status));
  function choose() {
    setOpen(!isShown || !isOpen);
    if (!isShown) go(within({ file }));
  }
  return (
    <>
      <button
        type="button"
        class={classes("list-item file", isShown && "shown")}
        title={name}
        aria-expanded={isOpen}
        onClick={choose}
      >
        <Icon name={sections.length ? (isOpen ? "down" : "right") : "file"} />
        <span class="name">{entry.role === "translation" ? name : fileTitle(file)}</span>
        {isChanged && !isOpen && <span class="badge accent">changed</span>}
        {mistakes > 0 && (
          <span
            class={classes("badge", errors ? "bad" : "warning")}
            role="img"
            aria-label={counted(mistakes, errors ? "mistake" : "warning")}
          >
            <Icon name={errors ? "error" : "warning"} />
            {mistakes}
          </span>
        )}
      </button>
      {isOpen && sections.map((section) => <Section key={section.name} {...section} />)}
    </>
  );
}

function Section({ name, rules }: OutlineFile["sections"][number]) {
  const [most, setMost] = useState(MOST_AT_FIRST);
  return (
    <div class="rule-section">
      <h4>{Object.hasOwn(VERBS, name) ? VERBS[name] : titled(name)}</h4>
      {rules.slice(0, most).map((rule) => (
        <RuleItem key={rule.id} rule={rule} showsStatus={!Object.hasOwn(VERBS, name)} />
      ))}
      {rules.length > most && (
        <Button look="quiet" small onClick={() => setMost(rules.length)}>
          {`Show all ${rules.length}`}
        </Button>
      )}
    </div>
  );
}

function Found({ files, search }: { files: OutlineFile[]; search: string }) {
  const found = matching(
    files.flatMap(({ sections }) => sections.flatMap(({ rules }) => rules)),
    search,
  );
  if (!found.length) {
    return (
      <Empty icon="search" title="No such rule">
        <p>No name and no sentence has those words.</p>
      </Empty>
    );
  }
  return (
    <>
      <h3 class="eyebrow" aria-live="polite">
        {counted(found.length, "rule")}
      </h3>
      {found.slice(0, MOST_FOUND).map((rule) => (
        <RuleItem key={`${rule.place.file} ${rule.path} ${rule.id}`} rule={rule} showsStatus showsText />
      ))}
    </>
  );
}

function RuleItem({
  rule,
  showsStatus,
  showsText,
}: {
  rule: Rule;
  showsStatus: boolean;
  showsText?: boolean;
}) {
  const item = useRef<HTMLButtonElement>(null);
  const isCurrent = !!cursor.value && holds(rule, cursor.value.file, cursor.value.line);
  useEffect(() => {
    if (isCurrent) item.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);
  const mistake = diagnostics.value.find(({ place }) => holds(rule, place.file, place.start.line));
  const isUnreached = coverage.value?.missed.some(
    ({ sort, place }) =>
      sort !== "branch" &&
      sort !== "refusal" &&
      place.file === rule.place.file &&
      place.start.line === rule.place.start.line,
  );
  return (
    <button
      ref={item}
      type="button"
      class={classes("list-item rule", showsStatus && rule.status)}
      title={rule.text}
      aria-current={isCurrent}
      onClick={() => showPlace(rule.place)}
    >
      <span class="name">
        {ruleTitle(rule)}
        {showsText && <small>{rule.text || rule.path}</small>}
      </span>
      {showsStatus && rule.status && <span class="badge accent">{rule.status}</span>}
      {mistake && (
        <span class={classes("tally", mistake.severity)} role="img" aria-label="has a mistake">
          <Icon name={mistake.severity} />
        </span>
      )}
      {isUnreached && <span class="unreached" role="img" title="No scenario reaches this rule" />}
    </button>
  );
}
