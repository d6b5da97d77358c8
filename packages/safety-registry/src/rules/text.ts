import { awkEffect } from "../languages/awk.ts";
import { readSed } from "../languages/sed.ts";
import { exactArg, textsOf } from "../line/arguments.ts";
import { ANY, type Call, type Outcome, only, type Rules, WRITE } from "../rule.ts";

const UNSEEN: Outcome = { is: "run", does: "is given a program that is only known when it runs" };

function checkSed({ operands: all, values, has }: Call): Outcome | undefined {
  const inPlace = has("-i -I --in-place");
  // BSD sed takes the backup suffix of `-i` as a word of its own.
  const operands = inPlace && /^(?:\.\w+)?$/.test(all[0]?.value ?? "-") ? all.slice(1) : all;
  const given = values("-e --expression");
  const inline = given.length === 0 && !has("-f --file");
  const edited = inPlace ? operands.slice(inline ? 1 : 0) : [];
  const choices = (inline ? operands.slice(0, 1) : given).map(textsOf);
  if (has("-f --file") || choices.some((texts) => !texts || (texts.length > 1 && choices.length > 1))) {
    return inPlace ? { is: "write", writes: edited, unseen: true } : UNSEEN;
  }
  const scripts = choices.length === 1 ? (choices[0] ?? []) : [choices.flat().join("\n")];
  const effects = scripts.map(readSed);
  const writes = [...edited, ...effects.flatMap((effect) => effect.writes.map(exactArg))];
  if (effects.some(({ runs }) => runs))
    return { is: "run", does: "has a script that runs a command or cannot be read", writes };
  const empties = inPlace && scripts.every((script) => /^(?:1,\$)?d$/.test(script));
  if (empties && scripts.length > 0) return { is: "destroy", does: "empties", writes, loses: writes };
  return inPlace || writes.length > 0 ? { is: "write", writes } : undefined;
}

function checkAwk({ operands, values, has, lossIn }: Call): Outcome | undefined {
  const sources = values("-e --source");
  if (has("-i") && values("-i")[0]?.value === "inplace") return { is: "write", writes: operands.slice(1) };
  if (has("-f --file")) return undefined;
  for (const program of sources.length > 0 ? sources : operands.slice(0, 1)) {
    const texts = textsOf(program);
    if (!texts) return UNSEEN;
    const effects = texts.map(awkEffect);
    const command = /system\( ?"([^"]{1,200})"/.exec(program.value)?.[1];
    if (command && lossIn(`${command} x`)) return { is: "destroy", does: "runs a destructive command" };
    if (effects.includes("runs")) return { is: "run", does: "has a program that runs a command or cannot be read" };
    if (effects.includes("writes")) return { is: "write", does: "has a program that writes a file" };
  }
  return undefined;
}

export const text: Rules = {
  "cat gcat tac nl head ghead tail gtail wc gwc cut paste join comm tr rev fold fmt pr expand unexpand column colrm col look":
    ANY,
  "grep ggrep egrep fgrep cmp od hexdump hd strings seq expr factor numfmt tsort ptx cal ncal bc": ANY,
  "jq gojq envsubst base32 basenc jot lam rs vis getopt locale tput uuidgen mcookie printenv apropos whatis": ANY,
  "diff gdiff wdiff csvlook csvcut csvstat csvgrep csvsort csvjson csvjoin": ANY,
  "gcut gtr gpaste gjoin gcomm gnl gtac god gseq gnumfmt gfold gfmt gexpr ul colcrt": ANY,
  "diff3 sdiff": {
    flags:
      "-a -A -e -E -m -3 -x -X -T -s -l -b -B -i -t -W -Z -w= -L= --show-all --ignore-case --ignore-all-space --ignore-space-change --ignore-blank-lines --left-column --label= --text --merge --suppress-common-lines --width=",
    writes: "-o= --output=",
  },
  "sed gsed": {
    syntax: "gnu",
    check: checkSed,
    changes: "-i? -I? --in-place?",
    runs: "-f= --file=",
    flags: `-n -E -r -s -u -z -b -e= --quiet --silent --expression= --regexp-extended --separate --unbuffered --null-data --posix --debug
      --sandbox --follow-symlinks --line-length=`,
  },
  "awk gawk mawk nawk": {
    syntax: "ordered",
    info: "-V",
    check: checkAwk,
    runs: "-f= --file= -i= --include= -l= --load= -E= --exec=",
    flags:
      "-F= -v= -e= -b -c -P -M -k -S --field-separator= --assign= --source= --lint? --posix --traditional --re-interval --csv --sandbox --bignum",
  },
  "sort gsort": {
    syntax: "gnu",
    writes: "-o= --output=",
    runs: "--compress-program=",
    // Windows has a `sort` of its own.
    check: ({ operands }) => (operands.some(({ value }) => /^\/o[utp]*$/i.test(value)) ? { is: "write" } : undefined),
    flags: `-b -d -f -g -i -M -h -n -R -r -V -c -C -m -s -u -z -k= -t= -S= -T= --ignore-leading-blanks --dictionary-order --ignore-case
      --general-numeric-sort --ignore-nonprinting --month-sort --human-numeric-sort --numeric-sort --random-sort --reverse --version-sort
      --check? --merge --stable --unique --zero-terminated --key= --field-separator= --buffer-size= --temporary-directory= --parallel=
      --sort= --debug --files0-from= --random-source= --batch-size=`,
  },
  uniq: {
    syntax: "gnu",
    operands: 1,
    targets: "rest",
    flags: `-c -d -D -i -u -z -f= -s= -w= --count --repeated --all-repeated? --group? --ignore-case --unique --zero-terminated
      --skip-fields= --skip-chars= --check-chars=`,
  },
  shuf: {
    syntax: "gnu",
    writes: "-o= --output=",
    flags: "-e -r -z -i= -n= --echo --repeat --input-range= --head-count= --random-source=",
  },
  base64: { flags: "-d -D -i -w= -b= --decode --ignore-garbage --wrap= --input=", writes: "-o= --output=" },
  xxd: {
    operands: 1,
    targets: "rest",
    syntax: "ordered",
    flags: "-a -b -C -E -e -i -p -ps -plain -r -d -u -c= -cols= -g= -l= -len= -n= -o= -s= -seek= -R=",
  },
  iconv: {
    syntax: "gnu",
    writes: "-o= --output=",
    flags: "-c -s -l -f= -t= --from-code= --to-code= --list --silent --verbose",
  },
  rg: {
    info: "-V",
    globs: true,
    runs: "--pre= --hostname-bin=",
    flags: `-a -b -c -F -H -h -I -i -L -l -N -n -o -P -p -q -S -s -U -u -v -w -x -z -0 -. -A= -B= -C= -d= -E= -e= -f= -g= -j= -M= -m= -r= -T= -t=
      --after-context= --before-context= --context= --binary --block-buffered --byte-offset --case-sensitive --color= --colors= --column
      --context-separator= --count --count-matches --crlf --debug --encoding= --engine= --field-context-separator= --field-match-separator=
      --file= --files --files-with-matches --files-without-match --fixed-strings --follow --glob= --glob-case-insensitive --heading --hidden
      --iglob= --ignore --ignore-case --ignore-file= --include-zero --invert-match --json --line-buffered --line-number --line-regexp
      --max-columns= --max-columns-preview --max-count= --max-depth= --maxdepth= --max-filesize= --mmap --multiline --multiline-dotall --no-column
      --no-config --no-context-separator --no-filename --no-follow --no-heading --no-hidden --no-ignore --no-ignore-dot --no-ignore-exclude
      --no-ignore-files --no-ignore-global --no-ignore-parent --no-ignore-vcs --no-line-number --no-messages --no-mmap --no-pre
      --no-require-git --no-unicode --null --null-data --one-file-system --only-matching --passthru --passthrough --path-separator= --pcre2
      --generate= --hyperlink-format= --no-binary --no-crlf --no-json --no-multiline --no-pcre2 --no-stats --no-text --no-trim
      --auto-hybrid-regex --unicode --dfa-size-limit= --regex-size-limit= --no-ignore-messages --pre-glob= --pretty --quiet --regexp= --replace= --no-search-zip --no-ignore-file-case-insensitive --ignore-file-case-insensitive --no-fixed-strings --no-invert-match --no-byte-offset --no-encoding
 --pcre2-version --require-git --messages --no-line-buffered --no-max-columns-preview --trace --search-zip --smart-case --sort= --sortr= --sort-files --stats --stop-on-nonmatch --text
      --threads= --trim --type= --type-add= --type-clear= --type-list --type-not= --unrestricted --vimgrep --with-filename --word-regexp`,
  },
  "ag ack":
    only(`-a -c -f -F -H -h -i -l -L -n -o -Q -r -R -s -S -u -U -v -w -A? -B? -C? -G= -g= -m= --hidden --ignore= --ignore-dir= --depth=
    --stats --column --numbers --nofilename --word-regexp --case-sensitive --invert-match --files-without-matches --only-matching
    --count --literal --ignore-case --smart-case --nocolor --nogroup --noheading --files-with-matches --context? --type= --js --ts --python --go --rust --java --ruby
    --cc --cpp --csharp --css --html --json --markdown --perl --php --shell --sql --swift --xml --yaml --no-filename --no-color --color --group --heading --nobreak --vimgrep
    --file-search-regex= --filename-pattern= --max-count= --after? --before? --skip-vcs-ignores --unrestricted --all-types --follow --silent --null --list-file-types --help-types -t -x -z -0`),
  "ast-grep": {
    shared: "-p= -l= -r= -A= -B= -C= --pattern= --lang= --rewrite= --json? --globs= --selector= --strictness= --stdin",
    changes: "-U --update-all -i --interactive",
    sub: {
      run: { changes: "-U --update-all -i --interactive" },
      "*": { operand: /[./]|^(?:src|lib|app|packages)$/, changes: "-U --update-all" },
    },
  },
  "less more": {
    flags: "-N -S -R -r -F -X -i -I -n -s -e -E -f -m -M -#",
    operand: /^[^+]|^\+(?:G|\d+)$/,
    writes: "-o= -O= --log-file=",
  },
  "bat batcat": {
    operand: /^(?!cache$)/,
    flags:
      "-p -P -n -A -u -f -l= -r= -H= --plain --number --show-all --language= --line-range= --highlight-line= --style= --color= --paging= --theme= --wrap= --no-pager -L -s -S --list-languages --list-themes --decorations= --tabs= --terminal-width= --file-name= --squeeze-blank --diff",
  },
  man: {
    flags: "-a -f -k -K -w -W -s= -L= -P= --all --where --path --apropos --whatis --locale= --pager= --nh --nj",
    check: ({ values }) =>
      values("-P --pager").every(({ value }) => value === "cat") ? undefined : { is: "run", does: "runs its pager" },
  },
  yq: {
    info: "-V",
    changes: "-i --inplace --in-place -s= --split-exp=",
    check: ({ operands, has }) => {
      const rest = /^(?:e|ea|eval|eval-all)$/.test(operands[0]?.value ?? "") ? operands.slice(1) : operands;
      return has("-i --inplace --in-place") ? { is: "write", writes: rest.slice(1) } : undefined;
    },
    flags: `-r -c -e -n -j -y -Y -P -M -C -N -S -o= -p= -I= --raw-output --compact-output --exit-status --null-input --prettyPrint --no-colors
      --no-doc --output-format= --input-format= --indent= --unwrapScalar --yaml-output --arg== --argjson== -0 --nul-output --colors --tojson --sort-keys --slurp --expression=`,
  },
  xmllint: {
    syntax: "words",
    flags:
      "-noout -format -xpath= -html -valid -schema= -relaxng= -nonet -noblanks -recover -c14n -encode= -dtdvalid= -noent -nocdata -nowarning -huge -pretty= -stream -xinclude -quiet",
    writes: "-output= -o=",
  },
  shellcheck: ANY,
  shfmt: {
    syntax: "words",
    flags: "-d -l -s -p -i= -ln= -bn -ci -sr -kp -fn -diff -list -indent=",
    changes: "-w -write",
    targets: "all",
  },
  "pdfinfo pdffonts": ANY,
  pdfimages: { is: "write", syntax: "words", reads: "-list", flags: "-f= -l=" },
  colordiff: only("-u -r -q -s -i -c -B -N -w -b -y -U= -W="),
  "difft icdiff": only("--color= --display= --context= --width= --exit-code --check-only --line-numbers --cols="),
  diffstat: only("-s -t -l -b -C -p= -w="),
  "pcregrep pcre2grep ugrep": only(
    "-a -c -h -H -i -l -L -n -q -r -s -v -w -x -F -M -o? -e= -A= -B= -C= --include= --exclude= --exclude-dir= --color?",
  ),
  pdfgrep: only("-c -h -H -i -l -n -o -q -r -F -P -e= -A= -B= -C= -m= --include= --page-range="),
  gron: {
    flags: "-u -m -c -s -v -j --ungron --monochrome --stream --values --json --no-sort",
    operand: /^(?!https?:)/i,
  },
  xsv: {
    sub: {
      "headers count stats select search slice table frequency sample flatten": {
        flags: "-n -i -v -d= -s= -l= --no-headers --everything --delimiter= --select=",
        writes: "-o= --output=",
      },
    },
  },
  "xmlstarlet xml": { sub: { "sel select el val fo format": only("-t -n -T -u -a -e -w -v= -m= -c= -o= -N=") } },
  "mediainfo soxi": only("-f -D -r -c --Full --Output="),
  sips: { flags: "-g= --getProperty=" },
  yamllint: only("-s -c= -d= -f= --strict --format= --no-warnings"),
  hadolint: only("-f= -c= -t= --format= --config= --ignore= --no-color --no-fail --failure-threshold="),
  actionlint: { syntax: "words", flags: "-color -no-color -oneline -verbose -format= -ignore=", info: "-version" },
  info: only("-w -k= --where"),
  identify: { syntax: "words", flags: "-verbose -ping -quiet -format=", info: "-version" },
  exiftool: {
    syntax: "words",
    flags:
      "-a -s -s2 -s3 -S -n -j -json -csv -G -G1 -g -g1 -r -q -u -t -T -ImageSize -DateTimeOriginal -CreateDate -Model -Duration",
    // `-Model=x` and `-json=file` write tags.
    check: ({ args }) => (args.some(({ value }) => /[=<]/.test(value)) ? { is: "write" } : undefined),
    info: "-ver",
  },
  plutil: { is: "write", syntax: "words", reads: "-p -lint" },
  pdftotext: {
    syntax: "words",
    flags: "-layout -raw -q -nopgbrk -f= -l= -enc=",
    check: ({ operands }) =>
      operands.length === 2 && operands[1]?.value === "-" && !operands[0]?.many
        ? undefined
        : { is: "write", writes: operands.slice(1) },
  },
  patch: {
    is: "write",
    reads: "--dry-run",
    targets: "first",
    flags: "-R -N -s -f -t -u -l -p= -i= -F= --strip= --input= --reverse --forward",
    folder: "-d= --directory=",
    writes: "-o= --output= -r=",
  },
  "split csplit sd pbcopy xclip": WRITE,
  "vi vim nvim ex ed nano emacs code dc m4 pandoc mlr tldr": { is: "run", form: "exact" },
};
