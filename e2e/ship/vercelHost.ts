// Stands in for Vercel: serves what `vercel build` wrote to the folder that is named, by the routes found there.
import { once } from "node:events";
import { createReadStream, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { route } from "../../src/cli/testing/vercel.ts";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const [output] = process.argv.slice(2);
const readJson = (path: string) => JSON.parse(readFileSync(join(output, path), "utf8"));
const { routes } = readJson("config.json");
const { handler } = readJson("functions/api/index.func/.vc-config.json");
const { default: handle } = await import(
  pathToFileURL(join(output, "functions/api/index.func", handler)).href
);

const server = createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const { status, headers, file, isFunction } = route(routes, join(output, "static"), pathname);
  if (isFunction) return handle(request, response);
  response.writeHead(status, {
    ...headers,
    "content-type": TYPES[extname(file ?? "")] ?? "application/octet-stream",
  });
  return file ? createReadStream(file).pipe(response) : response.end();
});
await once(server.listen(0, "127.0.0.1"), "listening");
console.log(`The stand-in is running at http://127.0.0.1:${server.address().port}`);
