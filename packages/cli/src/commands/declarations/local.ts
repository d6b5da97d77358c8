import { type Declaration, JSON_OPTION } from "./declaration.ts";

export const LOOKUP_COMMANDS: Declaration[] = [
  {
    usage: "classify <command>",
    summary: "say what a shell command would do, part by part, without running it",
    options: [["--dialect <name>", "the command's language: posix (the default) or powershell"], JSON_OPTION],
    examples: [
      "classify 'git log | sort -o sorted.txt'",
      "classify --dialect powershell 'gci dist | ri'",
      "classify - --json < script.sh",
    ],
    notes: "Quote the command, or give - to read it from standard input. Your safety.commands rules apply.",
    load: () => import("../classify.ts"),
  },
  {
    usage: "which <command>",
    summary: "say where a command is, or how to install it",
    options: [
      ["--manager <name>", "apt, dnf, yum, pacman, apk, brew, nix or winget (default: this machine's)"],
      JSON_OPTION,
    ],
    examples: ["which jq", "which fd --manager brew --json"],
    notes: "Exit code: 0 if it is on PATH or in the database, 1 if it is neither, 2 for an error.",
    load: () => import("../which.ts"),
  },
];

export const SETUP_COMMANDS: Declaration[] = [
  {
    usage: "undo [paths...]",
    summary: "list the files that an agent's calls lost, or restore some",
    options: [
      ["--all", "list every kept version, of every project"],
      ["--copy <id>", "restore this copy from the list, not the latest"],
      JSON_OPTION,
    ],
    examples: ["undo", "undo .env notes/", "undo --copy 3fa1c09b .env"],
    notes: "What an undo replaces is kept too. Exit code: 0, or 2 if a file could not be restored.",
    load: () => import("../undo.ts"),
  },
  {
    usage: "doctor",
    summary: "show which agents have toolsense at work, the settings in force, and where each comes from",
    options: [JSON_OPTION],
    examples: ["doctor"],
    notes: "Exit code: 0, or 1 if a configuration file has a fault.",
    load: () => import("../doctor.ts"),
  },
  {
    usage: "init",
    summary: "write a commented configuration file",
    options: [
      ["--user", "write the user's file, for every project, not this project's"],
      ["--schema", "print the JSON Schema of the file, for editors, and write nothing"],
    ],
    examples: ["init", "init --user"],
    notes: "An existing file is never overwritten.",
    load: () => import("../init.ts"),
  },
  {
    usage: "trust",
    summary: "approve this project's .awarenessrc.yml as it is now",
    options: [["--revoke", "take the approval back"]],
    examples: ["trust", "trust --revoke"],
    notes:
      "A trusted file can loosen the gate and the scans, and name commands to run. Any change to it ends the trust.",
    load: () => import("../trust.ts"),
  },
];
