// Everything that a visit downloads, gzipped at the default level.
import { gzipSync } from "node:zlib";

export async function measure({ browser, url }) {
  const rows = [];
  for (const [visit, parameters] of [
    ["embed, with the code view", "embed=1&problem=race&solution=two-maps"],
    ["playground", "problem=race"],
  ]) {
    const page = await browser.newPage();
    const bodies = [];
    page.on("response", (response) => bodies.push(response.body()));
    await page.goto(`${url}#${parameters}`, { waitUntil: "networkidle" });
    await page.getByTestId("runner").first().waitFor();
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    rows.push({ visit, requests: bodies.length, gzipped: `${(bytes / 1000).toFixed(1)} kB` });
    await page.close();
  }
  return rows;
}
