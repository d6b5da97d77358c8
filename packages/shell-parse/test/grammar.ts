/** A harmless line from the shell's grammar. `p NAME CODE` ends with that code, and equal names have equal codes. */
export function lineFrom(seed, zsh) {
  let state = seed * 2654435761;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (...choices) => {
    const choice = choices[below(choices.length)];
    return typeof choice === "function" ? choice() : choice;
  };
  const several = (most, make, ...separators) =>
    Array.from({ length: 1 + below(most) }, (_, at) => (at ? pick(...separators) : "") + make()).join("");

  let names = 0;
  const program = () =>
    pick("", "", "", "A=1 ") +
    (below(8) ? `p n${names++} ${pick(0, 0, 0, 1, 2, 7)}` : pick("p same0 0", "p same3 3")) +
    pick("", "", "", "", " 2>&1", " >/dev/null", " >&2", " 'a  b' \"$HOME\"", " $'a\\tb' é", " \\\n x", " <<<x");
  const look = () =>
    pick("echo $?", 'echo "$_"', `echo "\${${zsh ? "pipestatus" : "PIPESTATUS"}[*]}"`, "echo $LINENO", "nosuch");
  const compound = (depth, piped) => {
    const body = () => list(depth + 1, piped);
    return pick(
      () => `( ${body()} )`,
      () => `{ ${body()}; }`,
      () => `{ ${body()}; } 2>&1`,
      () =>
        `if ${body()}; then ${body()}; ${pick(
          "",
          () => `else ${body()}; `,
          () => `elif ${program()}; then ${body()}; `,
        )}fi`,
      () => `for i in 1 2; do ${body()}${pick("", "", " || break", " && continue; p after 0")}; done`,
      () => `for ((i${depth} = 0; i${depth} < 2; i${depth}++)); do ${body()}; done`,
      () => `while ${program()}; do ${body()}; break; done`,
      () => `case ${pick("a", "b", "c")} in a) ${body()};; b) ${body()};; esac`,
      () => `x=$( ${list(depth + 1, true).replaceAll(/\((?=a\)|b\))|(?<= )(?=[ab]\) )/g, "(")} )`,
      () => `: "$(${program()} | ${program()})"`,
    );
  };
  const stage = (depth) => (depth < 2 && !below(5) ? compound(depth, true) : program());
  const pipeline = (depth, piped) =>
    pick(
      program,
      program,
      () => `${stage(depth)} | ${several(2, () => stage(depth), " | ")}`,
      () => `${stage(depth)} | ${stage(depth)}`,
      () => (depth < 2 ? compound(depth, piped) : program()),
      () => (piped ? program() : look()),
      () =>
        pick(
          () => `! ${program()}`,
          () => `! ${program()} | ${program()}`,
          "[[ a == b ]]",
          "((1))",
          "y=1",
          "cd .",
          "eval 'true; false'",
          "f",
          program,
          () => pick("exit 4", program),
        ),
    );
  const list = (depth, piped) =>
    several(
      depth ? 2 : 3,
      () => several(pick(1, 2, 3), () => pipeline(depth, piped), " && ", " || "),
      "; ",
      "; ",
      "\n",
    );
  const start = pick(
    "",
    "",
    "",
    "",
    "set -e; ",
    "set -o pipefail; ",
    "set -euo pipefail\n",
    "trap 'echo bye $?' EXIT; ",
    "p background 1 >/dev/null & wait; ",
  );
  const rest = list(0, false);
  // PIPESTATUS has no defined value before the first command.
  return (
    (start || (rest.includes("PIPESTATUS") ? "true; " : "")) +
    (/\bf\b/.test(rest) ? "f() { false | true; return 5; }; " : "") +
    rest
  );
}
