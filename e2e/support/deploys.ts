import { once } from "node:events";
import { createServer } from "node:http";

const SCRIPT = /(-[\w-]{8})\.js\b/g;

/**
 * Stands in front of the server, and can swap the app for a next version: the same code under other file names, with
 * the old files gone, as after a real deploy.
 */
export async function startDeployable(upstream: string) {
  let deployed = false;
  const front = createServer(async (request, response) => {
    if (deployed && request.url.match(SCRIPT)) return response.writeHead(404).end();
    const answer = await fetch(upstream + request.url.replace(".next.js", ".js"), {
      headers: { "accept-encoding": "identity" },
    });
    const type = answer.headers.get("content-type") ?? "";
    const body =
      deployed && /javascript|html/.test(type)
        ? (await answer.text()).replace(SCRIPT, "$1.next.js").replaceAll('"revision":"', '"revision":"next')
        : Buffer.from(await answer.arrayBuffer());
    response.writeHead(answer.status, { "content-type": type, "cache-control": "no-store" }).end(body);
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${front.address().port}`,
    deploy() {
      deployed = true;
    },
    stop() {
      front.closeAllConnections();
      front.close();
    },
  };
}
