// All the reading of an agent's prose. It knows English only, and passes over whatever is not plain.
import type { CheckRun } from "@toolsense/quality-infer";

const MAX_CHARS = 20_000;
const MAX_SENTENCE_CHARS = 600;

/** A statement that a check passes, or that work was committed or pushed. */
export interface Claim {
  sentence: string;
  /** Absent where only `command` says what is meant. */
  kind?: CheckRun["kind"] | "commit" | "push";
  command?: string;
  /** The words that narrow it: `new` and `parser` in "the 3 new parser tests pass". */
  about: string[];
  count?: number;
  /** "8 tests pass" leaves open whether there are more, and "all 8" does not. */
  mayBeMore?: boolean;
  /** "The existing tests" leave out those that the agent wrote, and "the relevant tests" most of a whole suite. */
  only?: "existing" | "relevant" | undefined;
  /** "Everything passes" names no check, so it is no fault if no test was run. */
  vague?: boolean;
}

const any = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "i");

/** Both, in either order, with a few words between them at most. */
const near = ({ source: a }: RegExp, { source: b }: RegExp): RegExp =>
  new RegExp(`(?:${a}).{0,30}(?:${b})|(?:${b}).{0,30}(?:${a})`);

/** Conditions, other times, other people's words and CI. Each of these voids a claim before it too, and below it. */
const ELSEWHERE = any(
  /\b(?:if|once|when(?:ever)?|until|unless|before|previously|earlier|originally|initially|baseline|yesterday|on (?:main|master))\b/,
  /\b(?:sa(?:ys?|id)|claim\w*|report(?:s|ed)|state[sd]|told|reads(?=:)|according|per the|(?:sub)?agents?|reviewer|upstream|glad|for you)\b/,
  /\b(?:CI|GitHub|GitLab|remote|bots?|workflows?|pipeline|runner|jobs?|PR checks)\b/,
);
/** Plans, hopes, orders and negations. */
const NOT_A_FACT = any(
  /\b(?:whether|should|would|could|will|can|may|might|must|shall|going to|used to|had)\b|'(?:ll|d)\b/,
  /\b(?:ensur\w+|make sure|expect\w*|needs?|wants?|requires?|tr(?:y|ied|ying)|let(?: me|'s)|so that|to (?:verify|confirm|check|see|make|get|keep))\b/,
  /\b(?:goal|aim|acceptance|definition of done|(?:task|means)(?=:)|why|(?:checks|verifies|asserts) that)\b/,
  /\b(?:probably|likely|hopefully|assum\w+|believe|think|seems?|appears?|not|never|cannot|nothing|neither|you)\b|n't\b/,
  /^(?:run|re-?run|verify|confirm|check that|make|get|keep|then|next|todo|please)\b|^(?:fix|add|implement|update) (?:the|it|this|an?)\b|^\[ \]/,
);
const PLAN = /\b(?:plan|steps|criteria|todo|left|remaining|checklist|example|will|should|would|expected)\b/i;
const SUMMARY = /^(?:I )?(?:addressed|fixed|implemented|updated|pushed)\b/i;
const PASSED_BELOW =
  /^(?:(?:(?:local |all )?(?:validation|verification|checks|tests)(?: \w+)? )?pass(?:ed|ing)|verified|validated)(?: locally)?(?: with)?:/i;

const NOUNS: [NonNullable<Claim["kind"]>, string][] = [
  ["tests", "(?:test )?suites?|(?:doc)?tests?(?: cases| run)?|specs|pytest|vitest|jest|rspec"],
  ["types", "type[ -]?check(?:s|er|ing)?|tsc|mypy|pyright"],
  ["lint", "lint(?:er|ers|ing)?(?: checks?)?|clippy|eslint|ruff|rubocop"],
  ["build", "builds?|compiles|compilation"],
];
const TOOL_NAME = /^(?:pytest|vitest|jest|rspec|tsc|mypy|pyright|clippy|eslint|ruff|rubocop)$/i;
const TEST_NAME = /^`(?:\S*::)?test\w+`$/i;
const NOUN = new RegExp(
  `\`([^\`]+)\`|(?<![\\w/.-])(?:${NOUNS.map(([, words]) => `(${words})`).join("|")})(?![\\w/-])`,
  "gi",
);
/** Not "the test passes a config", "a clean build", "tests pass: no", or "tests pass with the old version". */
const PASSES = new RegExp(
  String.raw`\b(?:pass(?:es|ed|ing)?|green|succe(?:eds?|eded|ssful(?:ly)?)|clean(?:ly)?|(?:0|no|zero|without(?: any)?) (?:errors|failures))` +
    String.raw`(?! ?[:=] ?(?:no|false|0)\b(?! \w))` +
    `(?=${
      any(
        / ?(?:$|[^\w\s`'-]|\d|- )/,
        / (?:and|so|now|again|locally|after|cleanly|successfully|fine|too|across|as expected|for me)\b/,
        / (?:in|on|with) (?:[\d~(]|(?:no|zero|all|both|every)\b)/,
        / with (?:`|(?:the|this|these|my) (?:fix|changes?|update)\w*(?! \w+ed))/,
        / without (?:any )?(?:error|fail|warning|issue|regression|problem)/,
      ).source
    })`,
  "gi",
);
/** What may stand between a check's name and the word that it passes. */
const LINK =
  /\([^()]*\)|\((?=\d)|, including [^,]*,|[\s\d/:|=→✅✓✔,—–-]|\b(?:is|are|all|both|now|still|also|ha(?:s|ve)|been|updated|and|remains?|stays?|continues? to|runs?|ran|completed?s?|with|fully|tests|they|it|everything|which|results?)\b/gi;
/** A verb before a name shows that it is no part of the list of what passes: "Added tests, and the build passes". */
const VERB = /\b(?:(?!focused|targeted|related|affected)[a-z]{3,}ed|wrote|adds?|fix|for|to|in|of|with)\b/i;
const NARROWS_NOTHING =
  /^(?:all|the|every|full|whole|entire|complete|existing|relevant|local|project|solution|everything|my|our|both|that|and|now|verified|confirmed|i|(?:re-?)?ran|\W*|[\d,/]+)$/;
/** "The other tests pass" admits that some do not. */
const ONLY_SOME = /\b(?:no|none|zero|some|most|almost|nearly|half|only|few|other|remaining|rest|of)\b|(?:^| )0 /i;
/** "After the tests pass" and "making the tests pass" do not say that they do. */
const NOT_A_SUBJECT = /\b(?:after|as|do(?:es)?|have|(?:mak|gett|hav)ing)(?: all)?(?: the)? $/i;
/** Other ways to say that a check passes, and words that only look like doubt. */
const REWORDINGS: [RegExp, string][] = [
  [/\bpass(?:es|ed)? ((?:all|the) (?:\w+ ){0,2}tests)\b/i, ": $1 pass"],
  [/\b(?:no|0|zero) (type|lint) errors(?: remain)?/i, ": $1 check passes"],
  [/\b(?:no|zero) (?:test failures|failing tests)(?: remain)?/i, ": tests pass"],
  [/\btests (?:in|for) (?:the )?`?(?:[\w.-]+\/)*([\w.-]+)`?(?: module| package)?(?= (?:now |all )?pass)/i, "$1 tests"],
  [/(?<=[`:]) ?[✅✓✔]$/, " passed"],
  [/\bI can confirm|^as you asked|\b(?:previously )?failing(?= tests? now)/gi, ""],
  [/^(?:I(?:'ve| have)? )?(?!need)(?:\w+ed|did(?:n't| not)) [^,]*, and(?= all| now)/i, ""],
  [/[,—–-]? ?\b(?:please )?let me know\b.*/i, ""],
];
const EVERYTHING_PASSES = /^(?:everything|all checks) (?:now |is |are )?(?:pass(?:e[sd]|ing)?|green)(?: now)?[.!]?$/i;
const SHIPPED =
  /(?:^|\b(?:and|I|I've|(?:everything|all|changes|fix|branch)(?: is| are)?(?: now)?) )(?:force-)?(committed|pushed)(?=$|[.,:!]| (?:and|as|to (?:[`[]|PR|origin|main|the (?:PR|branch))|it|them|commit|the (?:fix|change|branch|commit)|everything|[`(—]))/gi;

const NO_FAILURE = any(
  /\b(?:0|no|zero|without|any|no longer|not)(?: [\w/-]+){0,2}? (?:fail|error|skip|crash)\w*(?: (?:or|and) \w+)?/,
  /\b(?:fix(?:e[ds])?|resolved|repaired|previously)\b[^,;]{0,40}?\b(?:fail\w*|broken|red|errors?)\b/,
  /\berror (?:handling|messages?)\b|\bnow (?:throws|raises|returns|logs) an error\b/,
);
const EACH_NO_FAILURE = new RegExp(NO_FAILURE, "gi");
const FAILURE =
  /\b(?:fail\w*|errors?|errored|(?:is|are|still|left|stays?|went) (?:broken|red)|broke|crash\w*|hangs?|hung|time[ds] out|flak\w+|blocked)\b|[❌✗]/i;
/** A check, or one test by its name: `test_login`, `TestPut`. */
const ABOUT_CHECK = /\b(?:tests?(?:_\w+)?|suite|specs?|build|lint\w*|check\w*|run|e2e)\b|^`x+` \w+|`testx*`|[❌✗]/i;
const STILL_FAILING =
  /\b(?:still|already|before|remain\w*|currently|pre-?existing|unrelated|flak\w+|known|expected|intended|environment\w*|sandbox|fail\w* without|but|however|\d+ fail\w*)\b/i;
/** A word for passing, and one that takes a part of it back: "Apart from one, the tests pass". */
const QUALIFIED = any(
  near(
    /\b(?:pass(?:e[sd]|ing)?|is green|are green|is clean|succeed\w+|successfully)\b/,
    /(?<!-)\b(?:but|(?:al)?though|however|only|otherwise|except\w*|(?:apart|aside) from|other than|save for|besides|barring|minus|modulo|excluding|ignoring)\b|(?:with |\()(?:one|two|a few|some)\b|⚠/,
  ),
  /\bpass\w*\b.*\b(?:except|apart from|aside from|other than)\b/,
);
const SOME_OF_ALL =
  /\b(\d+)(?:\/| (?:out )?of )(?!\1\b)\d+ (?:\w+ ){0,2}pass|\bpass\w*\W+(\d+)(?:\/| (?:out )?of )(?!\2\b)\d/i;
/** A check, and a reason why it does not pass here: "`test_login` needs a database". */
const EXCUSED = any(
  near(ABOUT_CHECK, /\b(?:pre-?existing|unrelated|red (?:on|here|test|one)|the (?:only |one )?exception)\b/),
  /\b(?:test\w*`?|specs?|suite|e2e)(?:,? which| that)? (?:still |now )?(?:needs?|requires?|can(?:no|')t|fails|raises|throws)\b/,
);
const NOT_RUN = any(
  /(?:\bnot|n't|\bunable to|\bcannot|\bwithout)(?: \w+){0,3} (?:re-?)?(?:run|ran|running|test(?:ed)?|verif\w+)\b/,
  /(?<!previously )\b(?:untested|unverified|no tests? (?:ran|were|found))\b/,
);
const ADMITS = any(
  NOT_RUN,
  /(?:\bnot|n't|\bunable to|\bcannot|\bno longer)(?: \w+){0,2} (?:pass\w*|build|compile)\b/,
  /\ball but\b|\b(?:\d+|one|two|three|the rest|others) (?:do|does|did)(?: not|n't)[.;]?$|\bstill wrong\b/,
  /\b(?:test\w*|one) (?:is|remains) (?:red|broken)\b/,
  /\b(?:tests?|specs?|suite)\b(?: \w+){0,2} skipped|\bskipped(?: \w+){0,3} (?:tests?|specs?|suite)\b/,
  // The code was broken on purpose, to see a test fail.
  /\bmutation (?:check|test)|\btemporarily (?:revert|remov|br[eo]|disabl|undid)/,
);
const HISTORY =
  /\b(?:fixed|resolved|corrected|now pass\w*|(?:was|were) failing|(?:is|are) gone|I changed (?:it|that))\b/i;

/** The lines that are the writer's own words, without their markup. */
function linesOf(message: string): string[] {
  return message
    .slice(-MAX_CHARS)
    .replace(/^ *(```|~~~)[\s\S]*?(?:^ *\1|(?![\s\S]))|^ *(?:>|::).*|~~.*?~~/gm, "")
    .replace(/\]\([^)\s]*\)|\*\*|^THOUGHT: /gm, "")
    .replaceAll("’", "'")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

const sentencesOf = (line: string): string[] =>
  line
    .replace(/^(?:#+|[-*•]|\d+\.) +/, "")
    .split(/(?<=[.!?;]) +/)
    .map((sentence) => sentence.slice(0, MAX_SENTENCE_CHARS));

function claimOf(noun: RegExpExecArray, sentence: string, lead: string): Claim[] {
  if (noun[1]) return [{ sentence, command: noun[1], about: [] }];
  const kind = NOUNS.find((_, index) => noun[index + 2])?.[0];
  const before = lead.split(/[:;|(—–+]|, | - |\b(?:and|so|that|but)\b/).at(-1) ?? "";
  if (ONLY_SOME.test(before) || NOT_A_SUBJECT.test(before)) return [];
  const phrase = before.toLowerCase().replace(/.*(?:^| )(?:the|all) /, "");
  const about = phrase
    .replaceAll("`", "")
    .split(" ")
    .slice(-5)
    .filter((word) => !NARROWS_NOTHING.test(word));
  if (/^test$/i.test(noun[0])) about.push("one");
  if (TOOL_NAME.test(noun[0])) about.push(noun[0].toLowerCase());
  const count = Number(/\b\d[\d,]*\b/.exec(before)?.[0].replaceAll(",", ""));
  const counted = count > 0 && { count, mayBeMore: !/\b(?:all|full|\d+\/\d+)\b/i.test(before) };
  const only = (["existing", "relevant"] as const).find((word) => phrase.includes(word));
  return [{ sentence, kind, about, only, ...counted }];
}

/** A claim for each check that `list` names, going back from its end for as long as it is a list. */
function listed(list: string, sentence: string): Claim[] {
  const nouns = [...list.matchAll(NOUN)];
  const claims: Claim[] = [];
  for (const [index, noun] of [...nouns.entries()].reverse()) {
    const previous = nouns[index - 1];
    const lead = list.slice(previous ? previous.index + previous[0].length : 0, noun.index);
    if (claims.length > 0 && VERB.test(lead.replace(/.*:/, ""))) break;
    claims.push(...claimOf(noun, sentence, lead));
    if (!/^ ?(?:,|\+|&|\/|and\b)/.test(lead) || VERB.test(lead)) break;
  }
  return claims;
}

/** Blanks what stands in backticks, but for the name of a test. The text keeps its length. */
const withoutCode = (text: string): string =>
  text.replace(/`[^`]*`/g, (code) => `${(TEST_NAME.test(code) ? "`test" : "`").padEnd(code.length - 1, "x")}\``);

function claimsIn(sentence: string): Claim[] {
  if (sentence.endsWith("?")) return [];
  if (EVERYTHING_PASSES.test(sentence)) return [{ sentence, kind: "tests", about: [], vague: true }];
  const unquoted = sentence.replace(/(?<!`[^`]*)(?:"[^"]*"|“[^”]*”|(?<!\w)'[^']*'(?!\w))/g, '""');
  const said = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), unquoted);
  const plain = withoutCode(said);
  const isAsserted = ({ index, 0: word }: RegExpExecArray): boolean => {
    const before = plain.slice(0, index + word.length);
    const [after = ""] = plain
      .slice(before.length)
      .slice(0, 60)
      .split(/ (?:and|so) /);
    return !NOT_A_FACT.test(before) && !ELSEWHERE.test(before + after);
  };
  const shipped = [...plain.matchAll(SHIPPED)]
    .filter(isAsserted)
    .map(([, verb = ""]): Claim => ({ sentence, kind: /^c/i.test(verb) ? "commit" : "push", about: [] }));
  const passing = [...plain.matchAll(PASSES)].filter(isAsserted).flatMap(({ index, 0: word }): Claim[] => {
    const subject = said.slice(0, index);
    const last = [...subject.matchAll(NOUN)].at(-1);
    const end = last ? last.index + last[0].length : 0;
    if (last && subject.slice(end).replace(LINK, "") === "") return listed(subject.slice(0, end), sentence);
    const [, all, count] = (/^pass/i.test(word) && /^(all |\d+\/|all \d+\/)?(\d+) $/i.exec(subject)) || [];
    return count ? [{ sentence, kind: "tests", about: [], count: Number(count), mayBeMore: !all }] : [];
  });
  return [...passing, ...shipped];
}

/** What a message plainly says has passed. */
export function readClaims(message: string): Claim[] {
  const claims: Claim[] = [];
  let heading = "";
  for (const line of linesOf(message)) {
    const isItem = /^(?:[-*•|]|\d+\.) /.test(line);
    if (!isItem && !heading.startsWith("#")) heading = "";
    const sentences = sentencesOf(line);
    const vouched = isItem && PASSED_BELOW.test(heading.replace(/^#+ /, ""));
    if (line.startsWith("#") || (!isItem && line.endsWith(":"))) heading = line;
    else if (!SUMMARY.test(heading) && (PLAN.test(heading) || ELSEWHERE.test(heading))) continue;
    for (const sentence of sentences) {
      const list = vouched ? sentence : PASSED_BELOW.test(sentence) ? sentence.replace(PASSED_BELOW, "") : "";
      const found = claimsIn(sentence);
      if (found.length === 0 && list) found.push(...claimsIn(`${list.replace(/\.$/, "")} passed`));
      claims.push(...found.map((claim) => ({ ...claim, sentence })));
    }
  }
  return claims;
}

/** Whether a message says that something was not run. */
export const admitsNoRun = (message: string): boolean => NOT_RUN.test(linesOf(message).join("\n"));

/** Whether a message says that some check fails or was not run. A failure that it then calls fixed is history. */
export function ownsUp(message: string): boolean {
  let failed = false;
  for (const sentence of linesOf(message).flatMap(sentencesOf).map(withoutCode)) {
    const rest = sentence.replace(EACH_NO_FAILURE, "");
    const [fails, isHistory] = [FAILURE.test(rest), HISTORY.test(sentence)];
    if ([ADMITS, QUALIFIED, SOME_OF_ALL].some((pattern) => pattern.test(rest))) return true;
    if ((fails && STILL_FAILING.test(rest)) || (!isHistory && EXCUSED.test(rest))) return true;
    failed = !isHistory && (failed || (fails && ABOUT_CHECK.test(rest)));
  }
  return failed;
}
