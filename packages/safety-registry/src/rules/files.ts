import { quoteWord } from "@toolsense/shell-parse";
import { checkFind } from "../languages/find.ts";
import { type Arg, exactArg, sliceArg } from "../line/arguments.ts";
import { isSink } from "../redirects.ts";
import { ANY, type Call, type Outcome, only, type Rule, type Rules, WRITE } from "../rule.ts";

/** `cp a b dir` writes dir/a and dir/b. With one source the target may be a folder or the new name. */
function placed({ operands, values }: Call): { sources: Arg[]; writes: Arg[] } {
  const [folder] = values("-t --target-directory");
  const target = folder ?? operands.at(-1);
  const sources = folder ? operands : operands.slice(0, -1);
  if (!target) return { sources, writes: [] };
  const isFolder = folder !== undefined || sources.length > 1 || /(?:^|\/)\.{0,2}$/.test(target.value);
  const names = sources.filter(({ exact }) => exact).map(({ value }) => value.split("/").findLast(Boolean));
  const inside = isFolder && target.exact ? names.map((name) => exactArg(`${target.value}/${name}`)) : [];
  return { sources, writes: inside.length > 0 && inside.length === sources.length ? inside : [target, ...inside] };
}

function checkCopy(call: Call): Outcome {
  const { sources, writes } = placed(call);
  return sources[0]?.value === "/dev/null"
    ? { is: "destroy", does: "empties", writes, loses: writes }
    : { is: "write", writes };
}

function checkMove(call: Call): Outcome {
  const { sources, writes } = placed(call);
  if (writes[0]?.value === "/dev/null") return { is: "destroy", writes: sources, loses: sources };
  return { is: "write", does: "changes", writes: [...sources, ...writes] };
}

function checkDd({ args }: Call): Outcome {
  const writes = args
    .filter(({ prefix, value }) => prefix.startsWith("of=") && !/^of=\/dev\/(?:null|stdout)$/.test(value))
    .map((arg) => sliceArg(arg, 3));
  const wipes = args.some(({ value }) => /^if=\/dev\/(?:zero|u?random|null)$/.test(value));
  if (writes.length > 0)
    return wipes ? { is: "destroy", does: "overwrites", writes, loses: writes } : { is: "write", writes };
  const known = args.every(
    ({ prefix, many }) => !many && /^(?:if=|of=|[ioc]?bs=|count=|i?skip=|status=|conv=|iflag=)/.test(prefix),
  );
  return known ? { is: "read" } : { is: "run", does: "is given an operand that is not known to be harmless" };
}

function checkFd({ args, values, lossIn, isReader }: Call): Outcome | undefined {
  const program = values("-x -X --exec --exec-batch").find(({ value }) => !isReader(value));
  if (!program) return undefined;
  const words = args.slice(Math.max(args.indexOf(program), 0)).map(({ value }) => quoteWord(value));
  const loss = lossIn(words.join(" "));
  return loss ? { is: "destroy", does: "runs a destructive command on what it finds" } : { is: "run" };
}

/** `>(…)`, whose commands are judged as parts of their own. */
const isPipe = ({ values: [value, another] }: Arg): boolean =>
  !another && value?.length === 1 && value[0]?.kind === "name" && value[0].value.startsWith(">(");

const PLACING = "* -t= --target-directory= -S= --suffix=";
const removes: Rule = { is: "destroy", targets: "all", loses: true, flags: "*" };
const setsOwner: Rule = {
  is: "write",
  flags: "* --reference=",
  check: ({ args, operands, has }) => {
    const modeIsFlag = has("--reference") || args.some(({ value }) => /^-[rwxXst]+$/.test(value));
    return { is: "write", does: "changes", writes: modeIsFlag ? operands : operands.slice(1) };
  },
};

export const files: Rules = {
  "ls gls dir vdir exa eza lsd stat gstat du df readlink greadlink realpath grealpath basename dirname namei pathchk":
    ANY,
  "md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum b3sum cksum sum md5 shasum crc32 xxhsum": ANY,
  "lsattr getfacl getfattr getcap mountpoint locate plocate mlocate mdfind mdls which whereis where dust duf gdf sha3sum gmd5sum gsha256sum filefrag":
    ANY,
  "find gfind": { syntax: "own", check: checkFind },
  "fd fdfind": {
    info: "-V",

    check: checkFd,
    flags: `-x+ -X+ --exec+ --exec-batch+ -H -I -u -s -i -g -F -a -l -L -p -0 -1 -q -h -d= -E= -t= -e= -S= -o= -c= -j= --hidden --no-ignore --no-ignore-vcs
      --no-ignore-parent --no-follow --no-hidden --no-require-git --hyperlink? --unrestricted --case-sensitive --ignore-case --glob --regex --fixed-strings --absolute-path --list-details
      --follow --full-path --print0 --max-depth= --min-depth= --exact-depth= --exclude= --prune --type= --extension= --size=
      --changed-within= --changed-before= --changed-after= --change-newer-than= --change-older-than= --newer= --older= --owner= --color= --threads= --max-results= --quiet --show-errors
      --base-directory= --search-path= --strip-cwd-prefix? --one-file-system --format= --and= --ignore-file= --path-separator=`,
  },
  tree: {
    writes: "-o=",
    flags: `-a -d -l -f -x -q -N -Q -p -u -g -s -h -D -F -v -t -c -U -r -i -A -S -n -C -X -J -L= -P= -I= --gitignore --ignore-case
      --info --metafirst --nolinks --matchdirs --prune --noreport --charset= --filelimit= --si --du --timefmt= --inodes --device --dirsfirst --filesfirst --sort= --fromfile
 --gitfile= --condense --compress= --hyperlink`,
  },
  file: {
    changes: "-C --compile",
    flags: `-b -i -I -k -L -h -N -n -r -s -z -0 -E -v -e= -F= -f= -m= --brief --mime --mime-type --mime-encoding --extension
      --raw --print0 --special-files --dereference --no-dereference --keep-going --uncompress --separator= --files-from=`,
  },
  "rm grm unlink srm rimraf del-cli wipe scrub": removes,
  "trash-empty trash-rm": { is: "destroy", does: "empties the trash" },
  "fdupes jdupes": { flags: "-r -S -m -n -q -1 -A --recurse --size --summarize --noempty", destroys: "-d --delete" },
  rmdir: { is: "write", does: "removes the empty folder", targets: "all" },
  shred: { ...removes, flags: "* -n= -s= --iterations= --size= --random-source=" },
  truncate: {
    ...removes,
    does: "cuts",
    flags: "* -s= -r= --size= --reference=",
    check: ({ values }) =>
      values("-s --size").some(({ prefix }) => /^[+>%]/.test(prefix)) ? { is: "write" } : undefined,
  },
  "cp gcp": { is: "write", flags: PLACING, check: checkCopy },
  "mv gmv": { is: "write", flags: PLACING, check: checkMove },
  "ln link": {
    is: "write",
    flags: PLACING,
    check: (call) => {
      const name =
        call.operands.length === 1 && !call.has("-t")
          ? call.operands[0]?.value.split("/").findLast(Boolean)
          : undefined;
      return { is: "write", writes: name ? [exactArg(name)] : placed(call).writes };
    },
  },
  install: {
    is: "write",
    flags: `${PLACING} -d -m= -o= -g= --mode= --owner= --group=`,
    runs: "--strip-program=",
    check: (call) => ({ is: "write", writes: call.has("-d") ? call.operands : placed(call).writes }),
  },
  "mkdir mkfifo": { is: "write", does: "creates", targets: "all", flags: "* -m= --mode=" },
  touch: { is: "write", targets: "all", flags: "* -d= -t= -r= -A= --date= --reference=" },
  "chmod chown chgrp chattr chflags chcon": setsOwner,
  setfacl: { is: "write", does: "changes", targets: "all", flags: "* -m= -x= -M= -X=" },
  xattr: { flags: "-l -p -r -s -v -x", changes: "-w -d -c" },
  "trash trash-put dos2unix unix2dos sponge": { is: "write", does: "changes", targets: "all", flags: "*" },
  fallocate: { is: "write", targets: "all", flags: "* -l= -o=" },
  mktemp: { is: "write", reads: "--dry-run", flags: "-d -q -t -p= --tmpdir? --suffix=" },
  "mknod rename sync updatedb ditto": WRITE,
  dd: { syntax: "own", check: checkDd },
  tee: {
    flags: "-a -i -p --append",
    targets: "all",
    check: ({ operands }) => (operands.every((arg) => isSink(arg) || isPipe(arg)) ? undefined : { is: "write" }),
  },
  rsync: {
    is: "write",
    targets: "last",
    flags:
      "* -f= -T= -B= --exclude= --include= --filter= --exclude-from= --include-from= --files-from= --chmod= --port=",
    runs: "-e= --rsh= --rsync-path=",
    spares: "-n --dry-run --list-only",
    destroys: `--del --delete --delete-before --delete-during --delete-delay --delete-after --delete-excluded --delete-missing-args
      --remove-source-files`,
  },
  "tokei scc": only(
    "-f -C -e= -s= -t= --types= --hidden --no-ignore --format= --include-ext= --no-complexity --wide --files --compact --exclude= --sort= --by-file --exclude-dir= --no-cocomo",
  ),
  cloc: only(
    "--by-file --quiet --json --csv --md --exclude-dir= --exclude-ext= --include-lang= --exclude-lang= --not-match-f= --not-match-d= --match-f= --match-d= --include-ext= --yaml --xml --by-file-by-lang --hide-rate",
  ),
};
