import type { Finding } from "@toolsense/envelope-types";
import { fields, isCount } from "@toolsense/support/values";

function cached(age: number | undefined, lifetime: number | undefined, stale: boolean): Finding {
  // Freshness is the share of the answer's stated lifetime that is left. Without a lifetime, it is not known.
  const left = age !== undefined && lifetime ? Math.max(0, Math.round((1 - age / lifetime) * 100) / 100) : undefined;
  const freshness = stale ? 0 : left;
  return {
    code: "cached-result",
    severity: "info",
    message: `The answer came from a cache${age === undefined ? "" : ` and is ${age} s old`}.`,
    ...(freshness !== undefined && { effect: { freshness } }),
  };
}

/** What response headers say of a cache. */
export function cachedHeaders(headers: string): Finding | undefined {
  const number = (pattern: RegExp): number | undefined => {
    const digits = pattern.exec(headers)?.[1];
    return digits === undefined ? undefined : Number(digits);
  };
  const age = number(/^age: *(\d{1,10})/im);
  const stale = /^warning: *11[01] |^(?:x-cache(?:-status)?|cf-cache-status|x-vercel-cache): *stale/im.test(headers);
  if (!age && !stale) return undefined;
  return cached(age, number(/\bs-maxage=(\d{1,10})/i) ?? number(/^cache-control:.{0,200}max-age=(\d{1,10})/im), stale);
}

/** What a result's own fields say of a cache. Ages and lifetimes are in seconds. */
export function cachedFields(data: unknown): Finding | undefined {
  const source = fields(data);
  if ((source.cached ?? source.fromCache ?? source.from_cache ?? source.cacheHit) !== true) return undefined;
  const age = source.ageSeconds ?? source.age_seconds ?? source.cacheAge ?? source.cache_age ?? source.age;
  const lifetime = source.ttl ?? source.maxAge ?? source.max_age;
  return cached(isCount(age) ? age : undefined, isCount(lifetime) ? lifetime : undefined, source.stale === true);
}
