import type { PageData } from "../data.ts";
import { callTable } from "./calls.ts";
import { chart } from "./chart.ts";
import { h } from "./dom.ts";
import { decode } from "./model.ts";
import { cards, masthead } from "./overview.ts";
import { sessions } from "./sessions.ts";
import { tools } from "./tools.ts";

const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
const calls = decode(data);
const { element: table, choose } = callTable(calls);
const details = calls.length > 0 ? [chart(calls), sessions(calls, choose), table, tools(data, calls, choose)] : [];

document.body.append(h("main", {}, masthead(data, calls), cards(calls, choose), ...details));
