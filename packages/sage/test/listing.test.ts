import { expect, test } from "vitest";
import { listPeers } from "../src/inbox/listing.ts";

const lease = (index, more = {}) => ({
  sessionId: `0199c82c-c000-7000-8000-${`${index}`.padStart(12, "0")}`,
  generation: 3,
  expiresAt: 2000,
  harness: "pi",
  project: `/home/ada/work/app-${index}`,
  ...more,
});
const many = (count, more) => Array.from({ length: count }, (_, index) => lease(index, more));
const list = (leases, options = {}, incomplete = false) =>
  listPeers({ self: "me", leases: [lease(0, { sessionId: "me" }), ...leases], incomplete, now: 1000 }, options);

test("lists 20 live peers with compact labels, and counts the rest", () => {
  const { peers, hasMore, view } = list([lease(99, { expiresAt: 1000 }), ...many(25)]);
  expect(peers[0]).toEqual({ sessionId: lease(0).sessionId, online: true, harness: "pi", project: "work/app-0" });
  expect([peers.length, hasMore]).toEqual([20, true]);
  expect(view).toEqual({
    sourceCount: 26,
    matchedCount: 25,
    returnedCount: 20,
    omittedCount: 5,
    labelsTruncated: false,
    sourceIncomplete: false,
  });
  expect([list(many(20)).hasMore, list([], {}, true).view.sourceIncomplete]).toEqual([false, true]);
});

test("offline peers come last, and full detail has the path, generation and lease", () => {
  const { peers } = list([lease(1, { expiresAt: 0 }), lease(2)], { includeOffline: true, detail: "full" });
  expect(peers).toMatchObject([
    { online: true, project: "/home/ada/work/app-2", generation: 3, leaseExpiresAt: "1970-01-01T00:00:02.000Z" },
    { online: false },
  ]);
});

test("filters are exact, and apply before the limit", () => {
  const leases = [...many(30), lease(30, { harness: "acme", project: "C:\\work\\shop" })];
  const count = (options) => list(leases, { limit: 1, ...options }).peers.length;
  expect([{ harness: "acme" }, { project: "work/shop" }, { project: lease(29).project }].map(count)).toEqual([1, 1, 1]);
  expect([{ harness: "acm" }, { project: "shop" }, { harness: "pi", project: "work/shop" }].map(count)).toEqual([
    0, 0, 0,
  ]);
});

test.each(["compact", "full"])("8 KiB holds whatever the limit and the labels, in %s detail", (detail) => {
  const long = `\x1b[2J\n${'"语'.repeat(5000)}`;
  for (const more of [{}, { name: long, harness: long, project: long }]) {
    const listing = list(many(300, more), { limit: 200, detail });
    const { peers, view } = listing;
    expect(Buffer.byteLength(JSON.stringify(listing))).toBeLessThanOrEqual(8192);
    expect([peers[0].sessionId, peers.length + view.omittedCount]).toEqual([lease(0).sessionId, 300]);
    expect([view.labelsTruncated, /\p{Cc}/u.test(peers[0].harness)]).toEqual(["name" in more, false]);
  }
});
