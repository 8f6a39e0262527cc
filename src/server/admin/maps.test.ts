import { expect, test } from "vitest";
import { BUILT_IN_MAPS } from "#games/world/content/builtInMaps.ts";
import { MAX_MAP_SIDE } from "#mapmaking/worldMap.ts";
import { MAX_LIBRARY_MAPS } from "#protocol/library.ts";
import { maps } from "../db/schema/library.ts";
import { mapColumns } from "../maps/library.ts";
import { verdict } from "../testing/answers.ts";
import { describeOnOneDatabase } from "../testing/databases.ts";
import { startTestServer } from "../testing/testServer.ts";
import { KITE, startWithAdmin } from "./testing/admins.ts";

describeOnOneDatabase("the library", (open) => {
  test("a map is saved, renamed, duplicated and deleted, but never over a change that its admin has not seen", async () => {
    const { root, read } = await startWithAdmin(await open());
    const added = (await root.post("/admin/maps", { map: KITE })).json();
    expect(added).toMatchObject({ name: "Kite", builtIn: false, revision: 1, tiles: [3, 1, 0, 0, 0, 1] });
    const path = `/admin/maps/${added.id}`;

    const edits = [["55"], ["66"]].map((rows) => ({ map: { ...KITE, rows }, baseRevision: 1 }));
    const saveBoth = () => Promise.all(edits.map((edit) => verdict(root.put(path, edit))));
    const outcomes = await saveBoth();
    expect([...outcomes].sort()).toEqual([200, "map_changed"]);
    expect(await saveBoth()).toEqual(outcomes);
    const name = `${"x".repeat(52)}🦊🦊`;
    expect([
      await verdict(root.patch(path, { name, baseRevision: 1 })),
      await verdict(root.delete(`${path}?baseRevision=1`)),
      await verdict(root.patch(path, { name, baseRevision: 2 })),
    ]).toEqual(["map_changed", "map_changed", 200]);

    const copy = (await root.post(`${path}/copies`)).json();
    expect([await verdict(root.delete(path)), await verdict(root.get(path))]).toEqual([204, "not_found"]);
    expect((await read(`/admin/maps/${copy.id}`)).map).toEqual({
      ...edits[outcomes.indexOf(200)].map,
      name: `${"x".repeat(52)} (copy)`,
    });
    expect((await read("/admin/log")).entries.map(({ action }) => action.kind).sort()).toEqual([
      "add-map",
      "delete-map",
      "duplicate-map",
      "edit-map",
      "rename-map",
    ]);
  });

  test("the largest map fits, and what is past a limit is told why", async () => {
    const { db, root } = await startWithAdmin(await open());
    const add = async (change) => (await root.post("/admin/maps", { map: { ...KITE, ...change } })).json();
    const line = `3${"0".repeat(MAX_MAP_SIDE - 1)}`;
    const { thumbnail, ...largest } = await add({ rows: Array(MAX_MAP_SIDE).fill(line) });
    expect(largest).toMatchObject({ width: 256, height: 256 });
    expect(thumbnail.rows).toEqual(Array(43).fill(`3${"0".repeat(42)}`));

    for (const [change, cause] of [
      [{ rows: ["00"] }, "playable tile"],
      [{ rows: ["1", "11"] }, "differ in length"],
      [{ rows: [`${line}1`] }, "256 cells wide"],
      [{ name: "  " }, "one visible character"],
      [{ name: "a\0b" }, "control character U+0000"],
      [{ name: "a\u202eb" }, "control character U+202E"],
    ]) {
      expect((await add(change)).error.message).toContain(cause);
    }

    const row = { position: 99, createdAt: new Date(0), ...mapColumns(KITE, new Date(0)) };
    await db.insert(maps).values(Array(MAX_LIBRARY_MAPS - (await db.$count(maps))).fill(row));
    expect((await add({})).error.code).toBe("library_full");
  });

  test("deleting every map at once leaves one to rotate to, and a restart brings none back", async () => {
    const database = await open();
    const { root, library, passWeek } = await startWithAdmin(database);
    const all = await library();
    const outcomes = await Promise.all(all.map(({ id }) => verdict(root.delete(`/admin/maps/${id}`))));
    expect(outcomes.filter((outcome) => outcome !== 204)).toEqual(["last_map"]);
    const kept = all[outcomes.indexOf("last_map")];

    await startTestServer(database);
    expect(await library()).toEqual([kept]);
    expect([await passWeek(), await passWeek()]).toMatchObject([
      { number: 2, map: { name: kept.name } },
      { number: 3, map: { name: kept.name } },
    ]);
  });

  test("an edit reaches a booked week, but none that has started or is overdue", async () => {
    const { server, root, read, passWeek } = await startWithAdmin(await open());
    const { id } = (await root.post("/admin/maps", { map: KITE })).json();
    const edit = (rows, baseRevision) =>
      verdict(root.put(`/admin/maps/${id}`, { map: { ...KITE, rows }, baseRevision }));
    await root.put("/admin/schedule/2026-03-09", { mapId: id });
    await edit(["12"], 1);

    server.clock.ms = Date.parse("2026-03-09T00:00:00Z");
    await root.renewToken();
    expect(await edit(["34"], 2)).toBe(200);
    const week = await server.week();
    expect(week.map.rows).toEqual(["12"]);

    await root.put("/admin/schedule/2026-03-16", { mapId: id });
    await root.delete(`/admin/maps/${id}`);
    expect(await server.week()).toEqual(week);
    const { running, coming } = await read("/admin/schedule");
    expect([running.name, running.mapId, coming[0].booked]).toEqual(["Kite", null, false]);
    expect((await passWeek()).map).toEqual(BUILT_IN_MAPS[1].map);
  });
});
