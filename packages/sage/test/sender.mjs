// A process that sends numbered messages: sender.mjs STORE TO NAME COUNT
import { setTimeout as sleep } from "node:timers/promises";
import { InboxStore } from "../src/inbox/store.ts";

const [root, to, from, count] = process.argv.slice(2);
const store = new InboxStore(root);
for (let number = 0; number < Number(count); number++) {
  store.send(to, { from, project: "/senders", text: `note ${from} ${number}.` });
  await sleep(100);
}
