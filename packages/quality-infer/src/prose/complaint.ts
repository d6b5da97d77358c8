import { lazy } from "@toolsense/support/values";
import { anyOf, LINE_CHARS } from "../text.ts";

/**
 * What an English sentence complains of.
 * - `failure`: something could not be done ("Cannot open a.csv", "The upload failed: no space").
 * - `defect`: something is absent or wrong ("Unknown format", "No such user"), which may also be the answer to a question.
 */
export type Complaint = "failure" | "defect";

/** How many clauses of a line are read: labels such as `prog: file:` come before the one that complains. */
const MAX_CLAUSES = 4;

/** Every complaint holds one of these, and most other lines hold none. */
const HINT =
  /err|fail|n[o']t|no |un[a-z]{4}|invalid|exce|denied|refus|miss|bad|out\b|illegal|malform|expired|required|must|violat|corrupt|reject|fatal|critical|abort|exited/i;
/** A pass, a warning, a failure that was meant or got over, or a message beside its count in a report. */
const NO_COMPLAINT =
  /^\W{0,8}(?:[✓✔√✅⚠]|(?:ok|note)\b(?![./]\w)|pass(?!word)|warn|skip)|\b(?:warn(?:ing)?|info|debug|notice)[:\] ]|\b(?:0|no|none|nothing) (?:\w{1,12} )?failed|\b(?:as |\()expected|\bexpected (?:error|fail|exception)|correctly|should|ignor|skipp(?:ing|ed)|fall(?:ing|s)? ?back|using (?:the )?default|continuing|retrying|deprecated|non-?fatal|optional|(?:[,;.]| [-–—]|\bso) (?!abort|exit|stopp|giving|expect|noth|rolling|miss)(?:[a-z]{2,20}ing|will)\b|\b(?:ok|passed)\W{0,3}$|\?$|(?:\t| {2}|: )[\d.]{1,20}%?$|^\d+(?:\t| {2})|^\[?\{|^"[^"]{1,60}": /i;
/** The line reports work done, and what follows is the name or the title of the thing worked on. */
const REPORTS_WORK =
  /^(?:(?!fail|denied|refus|timed|un|malform|expired|exceed|reject|abort|exit|finish|complet|seed)[a-z]{2,20}ed|wrote|sent|found|got|ran|built|done|success\w{0,5}|title|subject|name|summary|fix|feat|todo|case)\b|^(?:[^\s:]{1,30} ){1,3}(?:added|created|saved|updated|sent|closed|successfully):/;

const QUOTED = /(?<![a-z])(?:'[^']{0,200}'|"[^"]{0,200}"|`[^`']{0,200}[`']|‘[^’]{0,200}’)/g;
const LEAD = /^(?:\d{2,4}[-/:]\d\d[-/:][\d/:,.tz+ -]{2,30})?[^\w'"`‘]{0,8}(?:sorry, |oops[,!] )?/;
const CLAUSE_END = / ?[:\])]\*{0,2} +| [-–—] |[.!] /;
/** `I/O error`, `Error 12` or `Error while saving`, before the clause that gives the reason. */
const ERROR_LABEL =
  /^(?!.{0,40}\b(?:no|last|latest|first|top|previous|expected|sample|example|common|on|standard|mean|total|max|\d+) (?:\S+ )?error)(?:\S{1,30} ){0,3}(?:error|exception|fatal|critical)(?: -?\w{0,4}\d+)?$|^error (?:in|while|during|at|from|(?!handl|report|logg|track|monitor)[a-z]{2,20}ing)\b/;
/** A heading over a list, as in `Missing keys: a, b`. */
const PLURAL_LABEL = /^\w+ (?!credentials|arguments|param|options|permissions)\w+[^su]s$/;

/** A few words that name a thing, and are neither a count nor the start of a condition. */
const SUBJECT =
  /(?!(?:\d+|no|none|nothing) )(?:(?!(?:if|when|whether|that|which|why|how|since|because|and|or|has|have|was|were|is|are) )\S{1,120} ){1,7}/
    .source;
const said = (...predicates: RegExp[]): RegExp => anyOf(predicates, SUBJECT);
const opening = (...patterns: RegExp[]): (() => RegExp) => lazy(() => anyOf(patterns, "^"));

const failure = opening(
  /(?:(?:i|we) (?:was |were |am |are )?)?(?:can ?not|can't|could ?not|couldn't|unable to|failed to|refus(?:ed|ing) to) [a-z]/,
  /(?:syntax|parse|fatal|internal(?: server)?|unexpected|unknown) (?:\w+ )?error\b|abort(?:ed|ing)(?:$|,| with | due to )/,
  said(
    /(?:has )?(?:failed|timed out)(?:$|,| \(| (?:with|after|due|because|while|for|at|on line|to [a-z]))/,
    /(?:could not|couldn't|cannot|can't) be [a-z]|(?:rejected|refused|denied) by |violates (?:\S+ ){1,2}constraint/,
  ),
);
const defect = opening(
  /(?:invalid|unknown|unrecogni[sz]ed|unsupported|unexpected|undefined|illegal|malformed|missing|bad|no such) [a-z_]/,
  /no (?:\S{1,30} ){1,3}(?:specified|given|provided|named)\b|(?:permission|access) denied|connection (?:refused|reset)/,
  said(
    /(?:was |were )?not (?:found|recogni[sz]ed|supported)(?:$|,| \(| _| (?:in|at|on|for) )|(?:does not|doesn't) exist/,
    /(?:is|are) not (?:defined|set$|an? |valid|installed|configured|supported|recogni[sz]ed|allowed|authori[sz]ed)/,
    /(?:is|are) (?:required|invalid|malformed|corrupt|missing|expired|already in use)|has expired|must be /,
  ),
);

/** Reads one line as an error message, by its grammar. Whether the line is a message or mere data is for the caller to say. */
export function complaintIn(line: string): Complaint | undefined {
  const text = line.slice(0, LINE_CHARS).trim();
  if (!HINT.test(text) || NO_COMPLAINT.test(text)) return undefined;
  const plain = text
    .toLowerCase()
    .replace(LEAD, "")
    .replace(QUOTED, "_")
    .replace(/[.!]+$/, "");
  if (REPORTS_WORK.test(plain)) return undefined;
  const clauses = plain.split(CLAUSE_END, MAX_CLAUSES);
  const givesReason = (at: number): boolean => /^(?!none|nothing|no errors)\D\S* \S/.test(clauses[at + 1] ?? "");
  if (clauses.some((clause, at) => failure().test(clause) || (ERROR_LABEL.test(clause) && givesReason(at))))
    return "failure";
  const heads = (clause: string, at: number): boolean => at < clauses.length - 1 && PLURAL_LABEL.test(clause);
  return clauses.some((clause, at) => defect().test(clause) && !heads(clause, at)) ? "defect" : undefined;
}
