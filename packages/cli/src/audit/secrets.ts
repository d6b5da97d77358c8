// A password that one session showed with its name may stand bare in another's command.
import { Redactor } from "@toolsense/result-scan";
import { mapStrings } from "@toolsense/support/values";

const START_CHARS = 8;

/** The secrets in a text that would be recognised without their surroundings, each with what stands for it. */
export async function secretsIn(text: string): Promise<[secret: string, standIn: string][]> {
  const redactor = new Redactor();
  await redactor.redact(text);
  return [...(await redactor.secretsIn(text))]
    .filter(([, secret]) => secret.length >= START_CHARS && redactor.mask(secret) !== secret)
    .map(([placeholder, secret]) => [secret, placeholder]);
}

/** Gives a function that takes these secrets out of plain data, also where a quotation has cut one short. */
export function withoutSecrets(secrets: ReadonlyMap<string, string>): <Value>(value: Value) => Value {
  if (secrets.size === 0) return (value) => value;
  const byStart = new Map<string, string[]>();
  for (const secret of [...secrets.keys()].sort((a, b) => b.length - a.length)) {
    const start = secret.slice(0, START_CHARS);
    if (!byStart.get(start)?.push(secret)) byStart.set(start, [secret]);
  }
  const starts = new RegExp([...byStart.keys()].map((start) => start.replace(/[^\w\s]/g, "\\$&")).join("|"), "g");

  function clean(text: string): string {
    let [result, copied] = ["", 0];
    starts.lastIndex = 0;
    for (let match = starts.exec(text); match; match = starts.exec(text)) {
      const { index } = match;
      const cutAt = text.indexOf("…", index);
      const alike = byStart.get(match[0]) ?? [];
      const whole = alike.find((secret) => text.startsWith(secret, index));
      const secret = whole ?? alike.find((each) => cutAt > index && each.startsWith(text.slice(index, cutAt)));
      if (secret) {
        result += text.slice(copied, index) + secrets.get(secret);
        copied = whole ? index + whole.length : cutAt;
      }
      starts.lastIndex = Math.max(copied, index + 1);
    }
    return copied === 0 ? text : result + text.slice(copied);
  }
  return (value) => mapStrings(value, clean);
}
