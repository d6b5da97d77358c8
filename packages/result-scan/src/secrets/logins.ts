// Passwords that their place gives away: in a URL, after an option, in SQL or in a password file.
import { lineBefore, matchAt, type Rule } from "../anchors.ts";
import type { Candidate } from "./candidate.ts";
import { isIssued, isUrlPassword } from "./values.ts";

/** The password runs to the last `@` before the host, since people leave `@` and `#` in it unescaped, and `/` in base64. */
const USER_INFO =
  /:(?:\\?\/){2}([^\s:/?#"'`<>\\]{0,256})(?::([^\s/"'`<>\\]{1,1024}|(?!\d{0,5}\/)[\w+=]{1,64}\/[\w+/=]{1,64}))?@(?=[\w[$/{-])/dy;
const PORT_THEN_MORE = /^\d{1,5}[?#,;|)\]]/;

/** `user:pass@example.com` and its spellings: a stand-in login at a host that is reserved for examples. */
const EXAMPLE_LOGIN =
  /:\/\/user(?:name)?:p(?:[a4@]|%40)ss(?:[\W_]|%20)?(?:w[o0]rd)?\d{0,3}@(?:[\w-]{1,40}\.){0,3}example\.(?:com|org|net)\b/iy;

const urlRule: Rule<Candidate> = {
  anchors: ["://", ":\\/\\/"],
  read(text, at, hits) {
    const match = matchAt(USER_INFO, text, at);
    if (!match?.indices) return at;
    const [, user = "", password = ""] = match;
    const [, userAt = [at, at], passwordAt = [at, at]] = match.indices;
    if (matchAt(EXAMPLE_LOGIN, text, at)) return at;
    if (
      !PORT_THEN_MORE.test(password) &&
      ((!password.includes("/") && isUrlPassword(user, password)) || isIssued(password))
    ) {
      hits.push({ kind: "url-password", start: passwordAt[0], end: passwordAt[1] });
    } else if (/^[\w-]+$/.test(user) && isIssued(user, 20)) {
      // Sentry's addresses carry a key that is meant to be public.
      const host = text.slice(at + match[0].length, at + match[0].length + 60);
      if (!/^[\w.-]*sentry/.test(host)) hits.push({ kind: "token", start: userAt[0], end: userAt[1] });
    }
    return at;
  },
};

interface Place {
  kind?: string;
  anchors: string[];
  /** Matches from the anchor. Its last group that takes part is the secret. */
  pattern: RegExp;
  /** What the line must hold before the anchor. */
  after?: RegExp;
}

const WORD = String.raw`(?:'([^'\n]{1,256})'|"([^"\n]{1,256})"|([^\s"'\x60\\]{1,256}))`;
const option = (source: string): RegExp => new RegExp(source + WORD, "dy");

const places = (): Place[] => [
  {
    anchors: [" -u ", " --user ", " --user=", " --proxy-user "],
    pattern: / (?:-u|--(?:proxy-)?user)[ =]["']?[^\s:"']{1,128}:([^\s"'`\\]{1,256})/dy,
    after: /\b(?:curl|etcdctl)\b|^\s*$/,
  },
  // An API key as the user's name.
  { kind: "api-key", anchors: [" -u "], pattern: / -u ["']?([\w-]{20,256}):/dy, after: /\bcurl\b|^\s*$/ },
  {
    anchors: [" -a ", " --auth "],
    pattern: / (?:-a|--auth) ["']?[^\s:"']{1,128}:([^\s"'`\\]{1,256})/dy,
    after: /\b(?:https?|xh)(?: [^|;&]*)?$/,
  },
  // The password that follows a user's name, in the calls that log in.
  {
    anchors: [
      "Credential(",
      "Credentials(",
      "Authentication(",
      "basic_auth(",
      "li_connect(",
      "new mysqli(",
      "new PDO(",
    ],
    pattern:
      /(?:(?:Cred|Auth|basic)\w{1,12}\(|[\w ]{7,10}\([^,()\n]{1,200}, ?)(?:"[\w.@-]{1,64}"|'[\w.@-]{1,64}'), ?(?:Some\()?["']([^"'\s]{8,256})["']/dy,
  },
  { anchors: ["wifi c"], pattern: option(String.raw`wifi connect (?:"[^"\n]{1,64}"|\S{1,64}) password `) },
  { anchors: [" -k "], pattern: option(" -k "), after: /\bopenssl (?:enc|aes)[^|;&]*$/ },
  { anchors: ["New value: "], pattern: /(?<=successfully reset\.\r?\n)New value: (\S{1,256})/dy },
  { anchors: ["BUNDLE_"], pattern: /BUNDLE_\w{1,80}__[A-Z]{2,6}[:=] ?"?[\w.@-]{1,64}:([^\s"/]{1,256})/dy },
  {
    kind: "token",
    anchors: ["sonar.l", "routing_key"],
    pattern: /(?:sonar\.login|routing_key)"? ?[:=] ?["']?([\da-f]{32,40})\b/dy,
  },
  { kind: "secret", anchors: ['"Jwt'], pattern: /"Jwt\w{0,10}": ?\{[^{}]{0,300}?"Key": ?"([^"\n]{1,256})"/diy },
  { anchors: ["sqlplus "], pattern: /sqlplus (?:-\w )?\w{1,64}\/([^\s@"']{1,128})/dy },
  { anchors: ["Pwd={"], pattern: /Pwd=\{([^{}\s]{1,128})\};/diy, after: /;$/ },
  { anchors: [" on >"], pattern: / on >(\S{1,256})/dy, after: /user \S+$/i },
  { anchors: ["]:587 ", "]:465 "], pattern: /\]:\d{3} [^\s:]{1,128}:(\S{1,256})/dy },
  {
    anchors: ["secret 0 ", "password 0 ", "password 7 "],
    pattern: /\w{6,8} [07] (\S{1,128})/dy,
    after: /\b(?:enable|username \S+(?: privilege \d+)?) $/,
  },
  { anchors: [": PSK "], pattern: option(": PSK ") },
  { anchors: ['" -> "'], pattern: /" -> "([^"\s]{1,256})"/dy, after: /~ \w*(?:password|secret|token) += "[^"]*$/ },
  {
    kind: "token",
    anchors: ['"github-oauth"'],
    pattern: /"github-oauth": ?\{\s{0,40}"[\w.-]{1,100}": ?"(\w{20,256})"/dy,
  },
  // A session in the cookie file of curl, or in a browser's.
  {
    kind: "cookie",
    anchors: ["\tTRUE\t", "\tFALSE\t"],
    pattern: /\t[A-Z]{4,5}\t\d{1,12}\t[\w.-]{0,40}(?:sess|sid|auth|token)[\w.-]{0,40}\t(\S{1,4096})/diy,
  },
  { anchors: ["stats au"], pattern: /stats auth [\w.@-]{1,64}:(\S{1,256})/dy },
  {
    anchors: [" -U "],
    pattern: / -U ["']?[^\s%"']{1,128}%([^\s"']{1,256})/dy,
    after: /\b(?:smbclient|rpcclient|net)\b/,
  },
  {
    anchors: ["htpasswd -"],
    pattern: option(
      String.raw`htpasswd -(?:[a-zA-Z]{0,4}n[a-zA-Z]{0,4}(?<=b\w{0,8})|[a-zA-Z]{0,4}b[a-zA-Z]{0,4} \S{1,200}) [\w.@-]{1,64} `,
    ),
  },
  {
    anchors: ["add_u", "change_p"],
    pattern: option(String.raw`\w{8,15} [\w.@-]{1,64} `),
    after: /\brabbitmqctl $/,
  },
  { anchors: ["mc a"], pattern: option(String.raw`mc alias set \S{1,64} \S{1,200} \S{1,128} `) },
  {
    anchors: ["-password-stdin"],
    pattern: /(?<=\becho (?:-n )?["']?([^\s"']{1,512})["']? ?\|[^|\n]{1,160} -)-password-stdin/dy,
  },
  { anchors: ["snmp-"], pattern: option("snmp-server community ") },
  { anchors: ["ocommunity ", "wcommunity "], pattern: option("(?<=r)[ow]community ") },
  { kind: "token", anchors: ["vault l", "cargo l"], pattern: /\w{5} login ([\w.-]{20,256})/dy },
  {
    kind: "secret",
    anchors: [" --bo", " -b "],
    pattern: option(" (?:--body|-b) "),
    after: /\bgh secret set [^|;&]*$/,
  },
  {
    kind: "secret",
    anchors: [" --v"],
    pattern: option(" --value "),
    after: /\b(?:ssm put-parameter|keyvault secret set) [^|;&]*$/,
  },
  {
    kind: "secret",
    anchors: ["createHmac(", "hmac."],
    pattern: /(?:createHmac\(["']\w{3,10}["'], ?|hmac\.new\(b?)["']([^"'\n]{16,256})["']/dy,
  },
  { kind: "secret", anchors: ["Fern"], pattern: /Fernet\(b?["']([\w-]{43}=)["']/dy },
  {
    anchors: [" -p"],
    pattern: option(" -p"),
    after: /\b(?:mysql(?:dump|admin|import)?|mariadb(?:-dump)?|7z[az]?|unrar)(?: [^|;&]*)?$/,
  },
  {
    anchors: [" -p"],
    pattern: option(" -p ?"),
    after:
      /\bsshpass$|\b(?:(?:docker|podman|az|oc|cf|registry|skopeo) login|mongo(?:sh|dump|restore|export|import)?|twine upload|cqlsh|cypher-shell)(?: [^|;&]*)?$/,
  },
  {
    anchors: [" -P "],
    pattern: option(" -P "),
    after: /\b(?:sqlcmd|bcp|mosquitto_[ps]ub|(?:un)?zip|ipmitool)(?: [^|;&]*)?$/,
  },
  { anchors: [" -w "], pattern: option(" -w "), after: /\bldap[a-z]{3,7}(?: [^|;&]*)?$/ },
  { anchors: ["chpasswd"], pattern: /(?<=\w:([^\s:"']{1,128})["']? ?\| ?(?:sudo )?)chpasswd/dy },
  {
    anchors: [".login(", "getConnection("],
    pattern: /(?:\.login\(|getConnection\([^,()\n]{1,200}, ?)[^,()\n]{1,128}, ?["']([^"'\n]{1,256})["']\)/dy,
  },
  {
    kind: "secret",
    anchors: ["jwt.sign(", "jwt.verify(", "jwt.encode(", "jwt.decode("],
    pattern: /jwt\.\w{4,6}\((?:\{[^{}]{0,300}\}|[\w.]{1,60}), ?["']([^"'\n]{1,256})["']/dy,
  },
  { anchors: [" -a "], pattern: option(" -a "), after: /\bredis-cli(?: [^|;&]*)?$/ },
  { anchors: ["identified "], pattern: /identified (?:with \w{1,40} )?by '([^'\n]{1,256})'/diy },
  { anchors: [":5432:"], pattern: /:5432:[\w*-]{1,64}:[\w*.-]{1,64}:(\S{1,256})/dy, after: /[A-Za-z*]|\d\.\d/ },
  { anchors: ["@tcp("], pattern: /(?<=\w:([^\s:"'`]{1,128}))@tcp\(/dy },
  { anchors: [":thin:", ":oci:"], pattern: /:(?:thin|oci):\w{1,64}\/([^\s@"']{1,128})@/dy },
  { anchors: [" pass:"], pattern: option(" pass:"), after: / -pass(?:in|out|word)?$/ },
  {
    anchors: ["-SecureString "],
    pattern: /-SecureString (?:-\w{1,20} ){0,3}(?:'([^'\n]{1,256})'|"([^"\n]{1,256})")/diy,
  },
  {
    anchors: ["auth=(", "BasicAuth(", "DigestAuth("],
    pattern: /\w{4,10}=?\((["'])[^"'\n]{1,128}\1, ?["']([^"'\n]{1,256})["']\)/dy,
  },
  // A decrypted parameter of AWS Systems Manager.
  { anchors: ['"SecureString"'], pattern: /"SecureString",\s{0,40}"Value": ?"([^"\n]{1,2048})"/dy },
  // A sensitive output of Terraform, a storage key and a Key Vault secret of Azure.
  {
    anchors: ['"sensiti'],
    pattern: /"sensitive": true,\s{0,40}"type": "string",\s{0,40}"value": "([^"\s]{1,2048})"/dy,
  },
  {
    kind: "azure-key",
    anchors: ['"permi'],
    pattern: /"permissions": ?"Full",\s{0,40}"value": ?"([\w+/]{43,86}==?)"/diy,
  },
  {
    anchors: [".azure."],
    pattern: /\.azure\.net\/secrets\/(?:[^{}]|\{[^{}]{0,200}\}){1,400}?"value": ?"([^"\n]{1,2048})"/dy,
  },
  // The token that follows a Twilio account's id.
  { kind: "token", anchors: ['("AC', "('AC"], pattern: /\(["']AC[\da-f]{32}["'], ?["']([\da-f]{32})["']/dy },
  {
    kind: "api-key",
    anchors: ["?code=", "&code="],
    pattern: /.code=([\w%/+=-]{40,128})/dy,
    after: /\.azurewebsites\.net\//,
  },
  { kind: "api-key", anchors: ["?appid=", "&appid="], pattern: /.appid=([\da-f]{32})\b/dy },
  { kind: "api-key", anchors: ["wandb login "], pattern: /wandb login (?:--relogin )?(\w{40,100})/dy },
  {
    kind: "api-key",
    anchors: [".infura.io/", ".alchemy.com/"],
    pattern: /\.\w{1,10}\.\w{2,3}\/(?:ws\/)?v\d\/([\w-]{20,64})/dy,
  },
  {
    kind: "url-signature",
    anchors: ["sig=", "signature="],
    pattern: /sig(?:nature)?=([\w%+/=-]{32,1024})/diy,
    after: /(?:[?&;]|\\u0026)(?:X-(?:Amz|Goog)-)?$/,
  },
  {
    kind: "api-key",
    anchors: ["?key=", "&key="],
    pattern: /.key=([A-Za-z0-9_-]{32,256})(?![\w/.%-])/dy,
    after: /\bapi|api\./,
  },
  { kind: "token", anchors: ["/webhookb2/"], pattern: /\/webhookb2\/([\w@/-]{60,400})/dy },
];

function placeRule({ kind, anchors, pattern, after }: Place): Rule<Candidate> {
  return {
    anchors,
    read(text, at, hits) {
      const [start, end] = matchAt(pattern, text, at)?.indices?.findLast(Boolean) ?? [at, at];
      if (start === end || (after && !after.test(lineBefore(text, at, 200)))) return at;
      const value = text.slice(start, end);
      if (kind ? isIssued(value) : isUrlPassword("", value)) hits.push({ kind: kind ?? "password", start, end });
      return end;
    },
  };
}

/** Twelve to twenty-four words, none of them the small ones that a sentence needs. */
const PHRASE =
  /\w{4,11}["']? ?[:=] ?["']?((?:(?!(?:the|and|for|your|that|with|word) )[a-z]{3,8} ){11,23}[a-z]{3,8})(?![\w ])/diy;

const phraseRule: Rule<Candidate> = {
  anchors: ["mnemonic", "seed_phrase", "seedphrase"],
  read(text, at, hits) {
    const [start, end] = matchAt(PHRASE, text, at)?.indices?.[1] ?? [at, at];
    // The phrases that tools publish for tests repeat one word.
    if (new Set(text.slice(start, end).split(" ")).size > 9) hits.push({ kind: "secret", start, end });
    return end;
  },
};

export const loginRules = (): Rule<Candidate>[] => [urlRule, phraseRule, ...places().map(placeRule)];
