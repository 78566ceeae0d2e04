// The grid's types speak of React, for which build.js gives it Preact.
declare module "react" {
  import Compat from "preact/compat";
  export = Compat;
}
