import { classify } from "@toolsense/safety-registry";
import { expect, test } from "vitest";
import { lostNothingByName } from "../src/before/gate/past-loss.ts";

test.each([
  ["rm -r dist/old /srv/other/dist", true],
  ['rm -r "$TEMP/probe" ${TMPDIR}/a /tmp/b', true],
  ["rm -r /srv/dist/other", false],
  ["rm -r $TMPDIR/../a", false],
  ["rm -r $TMPDIR/*", false],
  ["rm -r $TEMPLATES/a", false],
  ["rm -r /srv/shop", false],
])("in a transcript, %s lost nothing: %s", async (command, expected) => {
  expect(await lostNothingByName(classify(command).parts[0], "/srv/shop", ["dist"])).toBe(expected);
});
