type Range = [start: number, end: number];

const [START, END, KEY, PARENT, INDEX, NEXT, FIELDS] = [0, 1, 2, 3, 4, 5, 6];

function stringEnd(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); ; quote = text.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (text.charCodeAt(before) === 0x5c) before--;
    if ((quote - before) % 2 === 1) return quote + 1;
  }
}

export function stringAt(text: string, start: number, end: number): string {
  const inner = text.slice(start + 1, end - 1);
  return inner.includes("\\") ? JSON.parse(text.slice(start, end)) : inner;
}

/**
 * Valid JSON text with the place of each value. Values are numbered in document order from 0, the root. Nothing is
 * converted, so every digit and every duplicate key is kept; nothing recurses, so any depth is fine.
 */
export class JsonText {
  readonly text: string;
  size = 0;
  private fields = new Int32Array(FIELDS * 64);

  constructor(text: string, from = 0) {
    this.text = text;
    const literal = /[\w.+-]+/y;
    let parent = -1;
    let index = 0;
    let key = -1;
    for (let at = from; at < text.length; ) {
      const char = text.charAt(at);
      if (char <= " " || char === "," || char === ":") at++;
      else if (char === "}" || char === "]") {
        this.fields[parent * FIELDS + END] = ++at;
        this.fields[parent * FIELDS + NEXT] = this.size;
        index = this.field(parent, INDEX) + 1;
        parent = this.parent(parent);
      } else if (key < 0 && parent >= 0 && this.opener(parent) === "{") {
        key = at;
        at = stringEnd(text, at);
      } else {
        const opens = char === "{" || char === "[";
        let end = at + 1;
        if (char === '"') end = stringEnd(text, at);
        else if (!opens) {
          literal.lastIndex = at;
          literal.test(text);
          end = literal.lastIndex;
        }
        this.add(at, end, key, parent, index++);
        if (opens) [parent, index] = [this.size - 1, 0];
        key = -1;
        at = end;
      }
    }
  }

  private add(start: number, end: number, key: number, parent: number, index: number): void {
    const at = this.size++ * FIELDS;
    if (at === this.fields.length) {
      const grown = new Int32Array(at * 2);
      grown.set(this.fields);
      this.fields = grown;
    }
    this.fields[at + START] = start;
    this.fields[at + END] = end;
    this.fields[at + KEY] = key;
    this.fields[at + PARENT] = parent;
    this.fields[at + INDEX] = index;
    this.fields[at + NEXT] = this.size;
  }

  private field(node: number, field: number): number {
    return this.fields[node * FIELDS + field] as number;
  }

  /** The first character of a value, which tells its type. */
  opener(node: number): string {
    return this.text.charAt(this.field(node, START));
  }

  isContainer(node: number): boolean {
    const opener = this.opener(node);
    return opener === "{" || opener === "[";
  }

  isNumber(node: number): boolean {
    return "-0123456789".includes(this.opener(node));
  }

  /** -1 for the root. */
  parent(node: number): number {
    return this.field(node, PARENT);
  }

  /** The place of a value among its siblings. */
  index(node: number): number {
    return this.field(node, INDEX);
  }

  children(node: number): number[] {
    const children: number[] = [];
    for (let child = node + 1; child < this.field(node, NEXT); child = this.field(child, NEXT)) children.push(child);
    return children;
  }

  /** Undefined for the root and for an item of an array. */
  key(node: number): string | undefined {
    const start = this.field(node, KEY);
    return start < 0 ? undefined : stringAt(this.text, start, stringEnd(this.text, start));
  }

  valueRange(node: number): Range {
    return [this.field(node, START), this.field(node, END)];
  }

  /** The range of a value together with its key. */
  memberRange(node: number): Range {
    const key = this.field(node, KEY);
    return [key < 0 ? this.field(node, START) : key, this.field(node, END)];
  }

  source(node: number): string {
    return this.text.slice(this.field(node, START), this.field(node, END));
  }
}
