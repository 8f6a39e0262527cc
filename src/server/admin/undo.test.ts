import { expect, test } from "vitest";
import { BUILT_IN_MAPS } from "#games/world/content/builtInMaps.ts";
import { KEPT_VERSIONS } from "#protocol/library.ts";
import { mapVersions } from "../db/schema/library.ts";
import { verdict } from "../testing/answers.ts";
import { describeOnOneDatabase } from "../testing/databases.ts";
import { KITE, startWithAdmin } from "./testing/admins.ts";

describeOnOneDatabase("undoing", (open) => {
  async function start() {
    const admin = await startWithAdmin(await open());
    const { root, read } = admin;
    return {
      ...admin,
      versions: async () => (await read("/admin/map-versions")).versions,
      restore: (id, body) => root.post(`/admin/maps/${id}/restoration`, body),
      book: (monday, { id }) => root.put(`/admin/schedule/${monday}`, { mapId: id }),
    };
  }

  test("a map that was saved over comes back, and so does the one that replaced it", async () => {
    const { root, read, library, versions, restore, book } = await start();
    const [fox] = await library();
    const path = `/admin/maps/${fox.id}`;
    await book("2026-03-16", fox);
    await root.put(path, { map: KITE, baseRevision: 1 });
    expect(await versions()).toMatchObject([{ mapId: fox.id, revision: 1, name: fox.name }]);
    expect((await read("/admin/schedule")).running.editedSince).toBe(true);

    expect(await verdict(restore(fox.id, { revision: 1, baseRevision: 1 }))).toBe("map_changed");
    expect((await restore(fox.id, { revision: 1, baseRevision: 2 })).json().mondays).toEqual(["2026-03-16"]);
    expect((await read(path)).map).toEqual(BUILT_IN_MAPS[0].map);
    expect((await read("/admin/schedule")).running.editedSince).toBe(false);
    await root.patch(path, { name: "Vixen", baseRevision: 3 });
    expect(await versions()).toMatchObject([{ revision: 2, name: "Kite" }]);

    await restore(fox.id, { revision: 2 });
    expect((await read(path)).map).toEqual(KITE);
    expect(await versions()).toMatchObject([{ revision: 4, name: "Vixen" }]);
  });

  test("a deleted map comes back as it was, to its running week, its bookings and its turn", async () => {
    const { root, read, library, versions, restore, book } = await start();
    const [fox] = await library();
    await book("2026-03-16", fox);
    const before = [await library(), await read("/admin/schedule")];
    await root.delete(`/admin/maps/${fox.id}`);
    expect(await versions()).toMatchObject([{ name: fox.name, mondays: ["2026-03-16"] }]);

    await restore(fox.id, { revision: 1 });
    expect([await library(), await read("/admin/schedule")]).toEqual(before);
    expect(await versions()).toEqual([]);
  });

  test("a week that has begun, or gone to another map, is left as it is", async () => {
    const { root, read, library, restore, book, passWeek } = await start();
    const [, , , mine, theirs] = await library();
    for (const monday of ["2026-03-09", "2026-03-16", "2026-03-23"]) await book(monday, mine);
    await root.put(`/admin/maps/${mine.id}`, { map: KITE, baseRevision: 1 });
    await root.delete(`/admin/maps/${mine.id}`);
    await book("2026-03-16", theirs);
    await passWeek();

    const restored = (await restore(mine.id, { revision: 1 })).json();
    expect(restored).toMatchObject({ name: mine.name, revision: 3, mondays: ["2026-03-23"] });
    expect((await read("/admin/schedule")).coming[0]).toMatchObject({ mapId: theirs.id, booked: true });
  });

  test("only the latest versions are kept, of one map and of all", async () => {
    const { db, root, library, versions, restore } = await start();
    const [busy, deleted, last] = await library();
    await root.delete(`/admin/maps/${deleted.id}`);
    for (let saves = 1; saves <= KEPT_VERSIONS.perMap + 1; saves++) {
      await root.put(`/admin/maps/${busy.id}`, {
        map: { ...KITE, rows: ["1".repeat(saves)] },
        baseRevision: saves,
      });
    }
    expect(await versions()).toHaveLength(KEPT_VERSIONS.perMap + 1);
    expect(await verdict(restore(busy.id, { revision: 1 }))).toBe("not_found");

    const [model] = await db.select().from(mapVersions);
    const room = KEPT_VERSIONS.inAll - (await db.$count(mapVersions));
    const others = Array.from({ length: room }, (_, n) => ({
      ...model,
      mapId: crypto.randomUUID(),
      sequence: 100 + n,
    }));
    await db.insert(mapVersions).values(others);
    await root.delete(`/admin/maps/${last.id}`);
    const kept = (await versions()).map(({ mapId }) => mapId);
    expect([kept.length, kept[0], kept.includes(deleted.id)]).toEqual([KEPT_VERSIONS.inAll, last.id, false]);
  });
});
