/** One file in the middle of the workbench. */
import "./editor.css";
import "./syntax.css";
import "./offers.css";
import type { EditorView } from "@codemirror/view";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { online } from "../core/connection";
import { asFailure, type RequestFailed } from "../core/requests";
import { type Doc, fileName, openDocument } from "../core/documents";
import { useLive } from "../core/live";
import { isBuiltOn } from "../core/project";
import { route, soughtPlace } from "../core/route";
import { Button } from "../ui/Button";
import { Prose } from "../ui/Prose";
import { Busy, Empty } from "../ui/States";
import { openView, setLocked } from "./editorState";
import { FileHeader, HouseRuleHint, LockedNotice } from "./FileHeader";
import { reveal } from "./flash";
import type { Part } from "./houseRule";
import { followMarks } from "./marks";
import { setParts } from "./offers";
import { rangeIn } from "./positions";

/** The line of each file that was last gone to. Coming back to it restores the cursor instead. */
const visited = new WeakMap<Doc, string>();

export function Editor({ file }: { file: string }) {
  return <Opener key={file} file={file} />;
}

function Opener({ file }: { file: string }) {
  const [doc, setDoc] = useState<Doc | null>(null);
  const [failure, setFailure] = useState<RequestFailed | null>(null);
  const [begun, setBegun] = useState(false);
  useLayoutEffect(() => {
    setFailure(null);
    if (online.value) openDocument(file).then(setDoc, (error) => setFailure(asFailure(error)));
  }, [online.value]);
  if (failure) {
    return (
      <Empty icon="file" title="This file cannot be shown">
        <p>
          <Prose text={failure.message} />
        </p>
      </Empty>
    );
  }
  if (!doc) return <Busy>Opening the file</Busy>;
  if (doc.disk.value.text !== null || begun || doc.text.value) return <OpenFile doc={doc} />;
  return (
    <Empty icon="file" title={`There is no ${fileName(file)}`}>
      <p>It may have been moved or deleted.</p>
      {!doc.readOnly && <Button onClick={() => setBegun(true)}>Begin it anew</Button>}
    </Empty>
  );
}

function OpenFile({ doc }: { doc: Doc }) {
  const { file } = doc;
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView | null>(null);
  const isLocked = doc.readOnly || isBuiltOn(file);

  useLayoutEffect(() => {
    if (!parent.current) return;
    const { view, close } = openView(doc, parent.current);
    const stop = followMarks(view, file);
    setView(view);
    return () => {
      stop();
      close();
    };
  }, []);
  useLayoutEffect(() => {
    if (view) setLocked(view, isLocked);
  }, [view, isLocked]);
  useLayoutEffect(() => {
    if (view && route.value.file === file) goToRoute(view, doc);
  }, [view, route.value.line, soughtPlace.value]);

  return (
    <>
      <FileHeader file={file} view={view} isLocked={isLocked} />
      {isLocked ? view && <Locked file={file} view={view} /> : <HouseRuleHint doc={doc} />}
      <div class="editor" ref={parent} />
    </>
  );
}

function goToRoute(view: EditorView, doc: Doc): void {
  const [place, line] = [soughtPlace.peek(), route.peek().line ?? ""];
  const text = view.state.doc;
  if (place?.file === doc.file) {
    const { from, to } = rangeIn(text, place);
    soughtPlace.value = null;
    reveal(view, from, to);
  } else if (/^[1-9]\d*$/.test(line) && visited.get(doc) !== line) {
    const found = text.line(Math.min(Number(line), text.lines));
    const at = found.from + found.text.search(/\S|$/);
    reveal(view, at, at);
  }
  visited.set(doc, line);
}

function Locked({ file, view }: { file: string; view: EditorView }) {
  const parts = useLive<{ parts: Part[] }>("rules.parts", { file }).data?.parts;
  useEffect(() => view.dispatch({ effects: setParts.of(parts ?? []) }), [parts]);
  return <LockedNotice file={file} parts={parts ?? []} />;
}
