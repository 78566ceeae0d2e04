/** The page of a friend who joins by link: a table, and nothing of the workbench. */
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/messages.css";
import { render } from "preact";
import { Table } from "./table/Table";
import { DialogHost } from "./ui/Dialog";
import { Toasts } from "./ui/Toasts";

const key = new URLSearchParams(location.search).get("key") ?? "";

render(
  <div class="app">
    <Table address={(path, query) => `${path}?${new URLSearchParams({ ...query, key })}`} />
    <DialogHost />
    <Toasts />
  </div>,
  document.body,
);
