import { callTable } from "./calls.ts";
import { chart } from "./chart.ts";
import { h } from "./dom.ts";
import { decode } from "./model.ts";
import { cards, masthead } from "./overview.ts";
import { sessions } from "./sessions.ts";
import { tools } from "./tools.ts";
import { currentView, onView } from "./view.ts";

const report = decode(JSON.parse(document.getElementById("data")?.textContent ?? ""));
const table = callTable(report);
const details = report.calls.length > 0 ? [chart(report), sessions(report), table.element, tools(report)] : [];

document.body.append(h("main", {}, masthead(report), cards(report), ...details));
onView(table.show);
table.show(currentView(), location.hash.length > 1 ? "link" : "history");
