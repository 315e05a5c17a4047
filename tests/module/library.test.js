// Baton as other projects get it: an npm tarball, and a git dependency.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const run = (cwd, program, ...parameters) => execFileSync(program, parameters, { cwd, encoding: "utf8" }).trim();

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "baton-user-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The manual's own example in this language, so that it cannot go stale. */
const example = (language) =>
  readFileSync(join(ROOT, "docs/library.md"), "utf8").match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s"))[1];

test("the tarball installs elsewhere and solves both problems", (t) => {
  const folder = scratch(t);
  const tarball = run(ROOT, "node", "scripts/pack.js", folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--offline", "--silent", tarball);
  writeFileSync(join(folder, "main.js"), example("js"));
  assert.equal(run(folder, "node", "main.js"), "[ 1, 2 ]\n[ 'ada', 'cleo', 'bram' ]");
});

test("the crate works as a git dependency", (t) => {
  const folder = scratch(t);
  const [repository, project] = [join(folder, "baton"), join(folder, "project")];
  for (const file of ["Cargo.toml", "src"]) cpSync(join(ROOT, file), join(repository, file), { recursive: true });
  run(repository, "git", "init", "--quiet");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "--quiet",
    "--message=Copy",
  );

  mkdirSync(join(project, "src"), { recursive: true });
  const manifest = `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nbaton = { git = "${pathToFileURL(repository)}" }\n`;
  writeFileSync(join(project, "Cargo.toml"), manifest);
  cpSync(join(ROOT, "Cargo.lock"), join(project, "Cargo.lock"));
  writeFileSync(join(project, "src/main.rs"), example("rust"));
  const printed = run(project, "cargo", "run", "--quiet", "--target-dir", join(ROOT, "target/git-dependency"));
  assert.equal(printed, '[1, 2]\n["ada", "cleo", "bram"]');
});
