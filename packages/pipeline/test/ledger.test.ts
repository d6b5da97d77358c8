import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratch } from "@toolsense/dev/scratch";
import { expect, test } from "vitest";
import { Ledger } from "../src/copies/ledger.ts";

function opened(file: string): Ledger {
  const ledger = new Ledger(file, (error) => expect.unreachable(`${error}`));
  ledger.catchUp();
  return ledger;
}

const known = (ledger: Ledger) => ({
  ...ledger,
  lastEnded: ledger.lastEnded?.id,
  busy: [5, 15, 4005, 4015].map((time) => ledger.wasBusy(time)),
});

test("a process that starts from a checkpoint knows what one that read every line does", () => {
  const file = path.join(scratch(), "session.jsonl");
  const writer = opened(file);
  writer.add({ taken: { root: "/a", turn: 1, at: 0, took: 1, unlisted: [] }, open: { id: -1 } });
  for (let id = 0; id < 500; id++) {
    const item = (number: number) => ({ file: `/a/${number % 7}`, hash: `${id}` });
    writer.add({ open: { id }, put: [item(id)], former: [item(id + 3)], made: [`/a/made-${id % 9}`] });
    writer.add({ end: { id, at: id, span: [id * 20, id * 20 + 10] } });
    if (id % 50 === 0) expect(known(opened(file))).toEqual(known(writer));
  }
  expect([existsSync(`${file}.checkpoint`), known(opened(file))]).toEqual([true, known(writer)]);

  // A ledger that was begun again makes its checkpoint void.
  writeFileSync(file, readFileSync(file, "utf8").replaceAll("/a", "/bb"));
  expect(opened(file).taken.root).toBe("/bb");
});
