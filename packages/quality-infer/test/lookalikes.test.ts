import { expect, test } from "vitest";
import { bash, judge } from "./judge.ts";

const said = (command, output) => judge(bash(command, `${output}\n`)).reminder;
const METER = "  0     0    0     0    0     0      0      0 --:--:--  0:00:02 --:--:--     0";
const page = (title, heading) => `<HTML><HEAD><TITLE>${title}</TITLE></HEAD>\n<BODY><H1>${heading}</H1></BODY></HTML>`;

test.each([
  ["git stash push --help | head -40", "usage: git stash push [-p] [-k]\n\n    -k  keep the index"],
  ["ztask notes list | head -50", "Monday\n  Upload to the mirror failed, try again"],
  ["zprose-lint a.md | tail -1", "✖ 0 errors, 2 warnings in 1 file."],
  ["gh pr checks 7 --watch=false | head", "unit\tfail\t2m\thttps://example.com/1"],
  ["ls logs/*.old 2>/dev/null; echo ---; ls src", "zsh:1: no matches found: logs/*.old\n---\na.js"],
  ["ls ~/logs/*.old 2>/dev/null | wc -l", "zsh:1: no matches found: /home/a/logs/*.old\n0"],
  ["rm -rf out; echo left; ls out 2>&1 | head", "left\nls: cannot access 'out': No such file or directory"],
  ["curl -s localhost/guide", page("Error handling", "404 pages")],
])("no failure: %s", (command, output) => {
  expect(said(command, output)).toBeUndefined();
});

test.each([
  ["git stash psuh | head -40", "usage: git stash list\n   or: git stash show", "`git stash`"],
  ["git add a; git merge --no-such b; echo end", "error: unknown option `no-such'\nend", "`git merge`"],
  ["ztask notes list | head -50", "Cannot open notes.db", "`ztask notes`"],
  ["zprose a.md | tail -1", "✖ 3 errors, 2 warnings in 1 file.", "`zprose`"],
  ["npx markdownlint a.md | tail", "a.md:4:81 error MD013/line-length Line length", "`markdownlint`"],
  ["npx markdownlint a.md | tail", "a.md:4 MD012/no-multiple-blanks Multiple blank lines", "`markdownlint`"],
  ["gh pr checks 7 --watch | tail", "unit\tfail\t2m\thttps://example.com/1", "`gh pr`"],
  ["ls a/*.old b 2>/dev/null; echo end", "zsh:1: no matches found: a/*.old\nend", "`ls`"],
  ["grep -r x ~/lib/z* 2>/dev/null | head", "zsh:1: no matches found: /home/a/lib/z*", "`grep`"],
  ["grep -r x $(zroot)/lib/z* | head", "(eval):1: no matches found: /opt/lib/z*", "`grep`"],
  ['cat a; "$BIN/zconv" a | wc -l', "text\nbash: line 1: /opt/zconv: No such file or directory\n0", "`zconv a`"],
  ["rm -rf out; ls dist | head", "ls: cannot access 'dist': No such file or directory", "`ls`"],
  ["./publish.sh", "An error occurred (AccessDenied) when calling the PutObject operation: no\ndone", "`publish.sh`"],
  ["curl -s localhost/api", page("ERROR: No answer", "503 Service Unavailable ERROR"), "HTTP 503"],
  ["curl -v localhost 2>&1 | grep HTTP", `${METER}\r${METER}< HTTP/2 502`, "HTTP 502"],
])("a failure: %s", (command, output, named) => {
  expect(said(command, output)).toContain(named);
});
