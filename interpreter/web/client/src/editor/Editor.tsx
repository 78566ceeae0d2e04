import "./editor.css";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { useEffect, useRef, useState } from "preact/hooks";
import { asFailure, online, type RequestFailed } from "../core/connection";
import { type Doc, fileName, openDocument } from "../core/documents";
import { Busy, Failure } from "../ui/States";

const nonce = document.querySelector("script")?.nonce ?? "";

export function Editor({ file }: { file: string }) {
  const [doc, setDoc] = useState<Doc | null>(null);
  const [failure, setFailure] = useState<RequestFailed | null>(null);
  useEffect(() => {
    setFailure(null);
    if (online.value) openDocument(file).then(setDoc, (error) => setFailure(asFailure(error)));
  }, [file, online.value]);
  if (failure) return <Failure failure={failure} />;
  return doc?.file === file ? <Text key={file} doc={doc} /> : <Busy>Opening the file</Busy>;
}

function Text({ doc }: { doc: Doc }) {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: doc.text.value,
      extensions: [
        EditorView.cspNonce.of(nonce),
        EditorView.contentAttributes.of({ "aria-label": `Text of ${fileName(doc.file)}` }),
        EditorState.readOnly.of(doc.readOnly),
        lineNumbers(),
        history(),
        yaml(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of((update) => update.docChanged && doc.edit(update.state.doc.toString())),
      ],
    });
    const stop = doc.text.subscribe((text) => {
      if (text !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    });
    return () => {
      stop();
      view.destroy();
    };
  }, []);
  return <div class="editor" ref={parent} />;
}
