import "./styles/base.css";
import "./styles/controls.css";
import "./styles/messages.css";
import { render } from "preact";
import { App } from "./App";
import { connect } from "./core/connection";
import { watchDisk } from "./core/disk";

connect();
watchDisk();
render(<App />, document.body);
