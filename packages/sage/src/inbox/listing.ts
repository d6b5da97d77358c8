import { clip, oneLine } from "@toolsense/support/text";
import type { Lease } from "./records.ts";

export const MAX_ROWS = 200;
const DEFAULT_ROWS = 20;
const MAX_JSON_BYTES = 8192;
const MAX_LABEL_CHARS = { compact: 80, full: 500 };

export interface ListOptions {
  includeOffline?: boolean | undefined;
  limit?: number | undefined;
  detail?: "compact" | "full" | undefined;
  /** A whole path, or its compact label. */
  project?: string | undefined;
  harness?: string | undefined;
}

export type Peer = {
  sessionId: string;
  online: boolean;
  harness: string;
  project: string;
  name?: string;
  generation?: number;
  leaseExpiresAt?: string;
};

export type Listing = {
  self: string;
  peers: Peer[];
  hasMore: boolean;
  view: {
    /** The other sessions that the store has, before any filter. */
    sourceCount: number;
    matchedCount: number;
    returnedCount: number;
    omittedCount: number;
    labelsTruncated: boolean;
    sourceIncomplete: boolean;
  };
};

export interface Source {
  self: string;
  leases: Lease[];
  incomplete: boolean;
  now: number;
}

export const isOnline = ({ expiresAt }: Lease, now: number): boolean => expiresAt > now;

export const compactProject = (folder: string): string =>
  folder.split(/[/\\]/).filter(Boolean).slice(-2).join("/") || folder;

export function rowOf(lease: Lease, now: number, detail: ListOptions["detail"] = "compact") {
  const { sessionId, generation, expiresAt } = lease;
  let isCut = false;
  const label = (text: string): string => {
    const whole = oneLine(text, Number.POSITIVE_INFINITY);
    isCut ||= whole.length > MAX_LABEL_CHARS[detail];
    return clip(whole, MAX_LABEL_CHARS[detail]);
  };
  const peer: Peer = {
    sessionId,
    online: isOnline(lease, now),
    harness: label(lease.harness),
    project: label(detail === "full" ? lease.project : compactProject(lease.project)),
    ...(lease.name && { name: label(lease.name) }),
    ...(detail === "full" && { generation, leaseExpiresAt: new Date(expiresAt).toISOString() }),
  };
  return { peer, isCut };
}

/** The other sessions that pass the filters, those that are online first. */
export function matching({ self, leases, now }: Source, { includeOffline, project, harness }: ListOptions): Lease[] {
  return leases
    .filter((lease) => lease.sessionId !== self && (includeOffline || isOnline(lease, now)))
    .filter((lease) => project === undefined || [lease.project, compactProject(lease.project)].includes(project))
    .filter((lease) => harness === undefined || lease.harness === harness)
    .sort((one, other) => Number(isOnline(other, now)) - Number(isOnline(one, now)));
}

/** As many rows as fit both the limit and the ceiling on the JSON text. */
export function listPeers(source: Source, options: ListOptions): Listing {
  const { self, leases, incomplete, now } = source;
  const matched = matching(source, options);
  const rows = matched.slice(0, options.limit ?? DEFAULT_ROWS).map((lease) => rowOf(lease, now, options.detail));
  for (; ; rows.pop()) {
    const omittedCount = matched.length - rows.length;
    const view = {
      sourceCount: leases.filter(({ sessionId }) => sessionId !== self).length,
      matchedCount: matched.length,
      returnedCount: rows.length,
      omittedCount,
      labelsTruncated: rows.some(({ isCut }) => isCut),
      sourceIncomplete: incomplete,
    };
    const listing = { self, peers: rows.map(({ peer }) => peer), hasMore: omittedCount > 0 || incomplete, view };
    if (Buffer.byteLength(JSON.stringify(listing)) <= MAX_JSON_BYTES) return listing;
  }
}
