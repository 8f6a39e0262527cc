import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { temporaryFolder } from "../server/db/testing/folders.ts";
import {
  createPostgresDatabase,
  describeOnPostgres,
  openInstance,
} from "../server/testing/postgresDatabases.ts";
import { startTestServer } from "../server/testing/testServer.ts";
import { failureOf, underfoot } from "./testing/command.ts";

test("underfoot admin makes no database in a folder that has none", async () => {
  const folder = temporaryFolder();
  expect(await failureOf(underfoot(["admin", "ada", "--data", folder]))).toContain("no database");
  expect(readdirSync(folder)).toEqual([]);
});

describeOnPostgres("underfoot admin", () => {
  test("promotes an account under a running server, and says when there is none", async () => {
    const DATABASE_URL = await createPostgresDatabase();
    const ada = await (await startTestServer(await openInstance(DATABASE_URL))).account("Ada");
    expect(await failureOf(underfoot(["admin", "bob"], { DATABASE_URL }))).toContain(
      'No account is called "bob"',
    );
    expect(await underfoot(["admin", "ada"], { DATABASE_URL }).ended).toMatchObject({ code: 0, stderr: "" });
    expect((await ada.get("/account")).json().player.role).toBe("admin");
  });
});
