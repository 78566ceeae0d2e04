/** Files on their way to and from the server. */
import { address } from "../core/connection";
import { Offline, RequestFailed } from "../core/requests";
import { saveAll } from "../core/documents";
import { ask } from "../core/live";
import { projectId } from "../core/route";
import { saveFile } from "../core/saveFile";

// As in limits.py. A browser that is cut off in the middle of sending does not hear why.
const LARGEST_UPLOAD = 20_000_000;

/** Runs a job that takes a file. It sees the project as it is saved. */
export async function upload<Result>(method: string, file: File, params: object = {}): Promise<Result> {
  if (file.size > LARGEST_UPLOAD)
    throw new RequestFailed(`\`${file.name}\` is too large. The workbench takes files of up to 20 MB.`);
  const body = await file.arrayBuffer().catch(() => {
    throw new RequestFailed(
      `\`${file.name}\` cannot be read. It may be a folder, or have changed meanwhile.`,
    );
  });
  await saveAll();
  const query = {
    method,
    project: projectId.peek() ?? "",
    params: JSON.stringify({ name: file.name, ...params }),
  };
  const reply = (await fetch(address("/upload", query), { method: "POST", body })
    .then((response) => response.json())
    .catch(() => {
      throw new Offline();
    })) as { result: Result; error?: { message: string } };
  if (reply.error) throw new RequestFailed(reply.error.message);
  return reply.result;
}

/** Has the browser save the file that a job makes, and gives its name. */
export async function download(method: string): Promise<string> {
  const { name, base64 } = await ask<{ name: string; base64: string }>(method);
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  saveFile(name, bytes);
  return name;
}
