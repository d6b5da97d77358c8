import { createHmac } from "node:crypto";
import { fakePemLines, fakeSecrets, seededDraw } from "@toolsense/dev/fake-secrets";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findPlaceholders, findPlantedInstructions, findSecrets, mayHoldSecret, Redactor } from "../src/index.ts";

const draw = seededDraw(3);
const token = `ghp_${draw(36)}`;
const password = draw(18);

const restore = (redactor: Redactor, text: string): string =>
  findPlaceholders(text).reduce((now, mark) => now.replaceAll(mark, () => redactor.lookup(mark)?.value ?? ""), text);

describe("redact", () => {
  test("gives a secret one placeholder in a session, and another in the next", async () => {
    const redactor = new Redactor();
    const { text, kinds } = await redactor.redact(token, "/a/.env");
    expect(text).toMatch(/^REDACTED_github-token_[a-z2-7]{10}$/);
    expect(kinds).toEqual(["github-token"]);
    expect((await redactor.redact(`x ${token}`, "/b/.env")).text).toBe(`x ${text}`);
    expect(redactor.lookup(text)).toEqual({ value: token, origins: ["/a/.env", "/b/.env"] });
    expect((await new Redactor().redact(token)).text).not.toBe(text);
  });

  test("knows a distinctive value without its context, but not a plain word", async () => {
    const redactor = new Redactor();
    const first = await redactor.redact(`${password}\nDB_PASSWORD=${password}\nSMTP_PASSWORD=marmalade\n`);
    expect(first.text).not.toMatch(new RegExp(`${password}|marmalade`));
    expect((await redactor.redact(`${password} marmalade`)).text).toMatch(/^REDACTED_password_\w+ marmalade$/);
  });

  test("knows a line of a key that it has seen", async () => {
    const redactor = new Redactor();
    const lines = fakePemLines(draw);
    await redactor.redact(lines.join("\n"));
    expect((await redactor.redact(`4:${lines[3]}`)).text).toMatch(/^4:\+*REDACTED_private-key_\w+$/);
  });

  test("leaves allowed values alone", async () => {
    const redactor = new Redactor({ allow: [token, password] });
    expect(await redactor.redactValue({ token, password })).toEqual({ value: { token, password }, kinds: [] });
  });

  test("keeps JSON and URLs valid", async () => {
    const data = { url: `postgres://shop:${password}@db/shop`, pem: fakePemLines(draw).join("\r\n") };
    const { url, pem } = JSON.parse((await new Redactor().redact(JSON.stringify(data))).text);
    expect(findPlaceholders(`${url} ${pem}`)).toEqual([new URL(url).password, pem]);
  });

  test("forgets the first rows of a huge table, and not what came before it", async () => {
    const redactor = new Redactor();
    const earlier = (await redactor.redact(token)).text;
    const many = await redactor.redact(Array.from({ length: 10_001 }, () => `A_TOKEN=${draw(40)}\n`).join(""));
    expect(redactor.lookup(earlier)?.value).toBe(token);
    expect(redactor.lookup(findPlaceholders(many.text)[0] ?? "")).toBeUndefined();
    expect(redactor.lookup(findPlaceholders(many.text).at(-1) ?? "")).toBeDefined();
  });

  // Looking for a value of this kind at each repeat would not finish within the test's time limit.
  test.each(["api_key=aB3", "token:aB3"])("gets through %j repeated", async (unit) => {
    const { text } = await new Redactor().redact(`${unit.repeat(8_000_000 / unit.length)}\n${token}`);
    expect(text.slice(-50)).toMatch(/\nREDACTED_github-token_\w+$/);
  });

  test("is exactly reversible and idempotent on any mix of secrets and noise", async () => {
    const pieces = fc.oneof(
      fc.constantFrom(...fakeSecrets().map(({ text }) => text)),
      fc.constantFrom(
        "\r\n",
        "\\n",
        '"',
        "\x1b[0m",
        "\0",
        "\ud800",
        "password=",
        "://",
        "<system>",
        "\u200b",
        "\udb40",
      ),
      fc.string({ unit: "binary", maxLength: 8 }),
    );
    const property = fc.asyncProperty(fc.array(pieces, { maxLength: 8 }), async (parts) => {
      const original = parts.join("");
      const redactor = new Redactor();
      const { text } = await redactor.redact(original);
      expect(restore(redactor, text)).toBe(original);
      expect(await redactor.redact(text)).toEqual({ text, kinds: [] });
      const hits = await findSecrets(original);
      if (!mayHoldSecret(original)) expect(hits).toEqual([]);
      for (const list of [hits, findPlantedInstructions(original)]) {
        expect(list.every(({ start, end }, at) => start < end && start >= (list[at - 1]?.end ?? 0))).toBe(true);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("redactors that share a hash", () => {
  const keyed = (key: string) => new Redactor({ hash: (text) => createHmac("sha256", key).update(text).digest() });
  const lines = fakePemLines(draw);
  const file = `DB_PASSWORD=${password}\n${lines.join("\n")}\n`;

  test("give a secret one placeholder, and read it again from its text", async () => {
    const { text } = await keyed("a").redact(file);
    expect((await keyed("a").redact(file)).text).toBe(text);
    expect((await keyed("b").redact(file)).text).not.toBe(text);
    const secrets = await keyed("a").secretsIn(file);
    expect(findPlaceholders(text).map((each) => secrets.get(each))).toEqual([password, lines.join("\n")]);
  });

  test("know a secret without its context from its fingerprints, which need the key", async () => {
    const [first, second, stranger] = [keyed("a"), keyed("a"), keyed("b")];
    const placeholders = findPlaceholders((await first.redact(file)).text);
    for (const each of placeholders)
      for (const other of [second, stranger]) other.recall(each, first.fingerprints(each));
    const bare = `it is ${password}, and ${lines[3]}`;
    expect((await second.redact(bare)).text).toBe((await first.redact(bare)).text);
    expect((await second.redact(`API_KEY=${password}`)).text).toBe(`API_KEY=${placeholders[0]}`);
    expect((await stranger.redact(bare)).text).toBe(bare);
  });
});

test("mask hides every kind at once, with the placeholders that redact uses", async () => {
  const redactor = new Redactor();
  for (const { secret, text } of fakeSecrets()) {
    const masked = redactor.mask(text);
    expect(masked).not.toContain(secret);
    expect((await redactor.redact(text)).text).toBe(masked);
  }
});

test("findPlaceholders tells an issued placeholder from an example", async () => {
  const { text } = await new Redactor().redact(token);
  const altered = text.slice(0, -1) + (text.endsWith("a") ? "b" : "a");
  expect(findPlaceholders(`x${text}y ${text} ${altered} REDACTED_password_xxxxxxxxxx`)).toEqual([text]);
});

describe("redactValue", () => {
  const redact = async <T>(value: T): Promise<T> => (await new Redactor().redactValue(value)).value;
  const placeholder = expect.stringMatching(/^REDACTED_/);

  test("copies only what leads to a secret", async () => {
    const clean = { list: [1, "two", null], when: new Date(0), bytes: new Uint8Array(2) };
    expect(await redact(clean)).toBe(clean);
    const value = Object.freeze({ clean, inner: Object.freeze([token]) });
    const copy = await redact(value);
    expect(copy).toEqual({ clean, inner: [placeholder] });
    expect(copy.clean).toBe(clean);
    expect(value.inner).toEqual([token]);
  });

  test.each([
    { password },
    { env: [{ name: "DB_PASSWORD", value: password }] },
    { headers: { authorization: `Bearer ${password}` } },
    { headers: { "set-cookie": [`sid=${password}; Path=/`] } },
    { echoed: `it was ${password}`, password },
    { [token]: true },
    { url: new URL(`https://ada:${password}@acme.test/`) },
  ])("judges strings by their keys, keys too (%#)", async (value) => {
    const json = JSON.stringify(await redact(value));
    expect(json).toContain("REDACTED_");
    expect(json).not.toMatch(new RegExp(`${password}|${token}`));
  });

  test("keeps cycles, classes, maps, sets and errors", async () => {
    class Login {
      self = this;
      seen = new Map([["a", new Set([token])]]);
      error = new TypeError(`bad ${token}`);
    }
    const copy = await redact(new Login());
    expect(copy).toBeInstanceOf(Login);
    expect(copy.self).toBe(copy);
    expect([...(copy.seen.get("a") ?? [])]).toEqual([placeholder]);
    expect(copy.error).toBeInstanceOf(TypeError);
    expect(`${copy.error.message} ${copy.error.stack}`).not.toContain(token);
  });

  test("reads a getter once, and survives one that throws", async () => {
    let reads = 0;
    const copy = await redact({
      get counted() {
        reads++;
        return token;
      },
      get broken() {
        throw new Error("no");
      },
    });
    expect([copy.counted, reads]).toEqual([placeholder, 1]);
  });

  test("keeps a key named __proto__ as data", async () => {
    const copy = await redact(JSON.parse(`{"__proto__":{"a":"${token}"}}`));
    expect(Object.keys(copy)).toEqual(["__proto__"]);
    expect(copy.a).toBeUndefined();
  });

  test("reaches any depth", async () => {
    let value: unknown = token;
    for (let depth = 0; depth < 20_000; depth++) value = [value];
    expect((await new Redactor().redactValue(value)).kinds).toEqual(["github-token"]);
  });

  test("passes over image data", async () => {
    const data = `AAAA/AKIA${draw(16, "QWERTY2345")}/AAAA`;
    const image = { type: "image", mimeType: "image/png", data };
    expect(await redact(image)).toBe(image);
    expect((await redact({ data })).data).not.toBe(data);
  });
});
