import type { Source } from "../data/kinds.ts";
import { escapeHTML } from "../data/utils.ts";
import type { PageData } from "../protocol.ts";

function page(title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>${escapeHTML(title)} sandbox</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="/icons/svg/d20.svg">
<link rel="stylesheet" href="/sandbox/core.css">${head}</head>${body}</html>`;
}

export function joinPage({ manifest, generation }: PageData, users: Source[]): string {
  const options = users.map((user) => `<option value="${user._id}">${escapeHTML(user.name)}</option>`).join("");
  const body = `<body class="join theme-dark"><main><form id="join-game-form">
<h1>${escapeHTML(manifest.title)}</h1>
<p>This sandbox stands in for Foundry VTT ${generation}. Open it in a second tab to play as someone else too.</p>
<label>Join as <select name="userid" autofocus>${options}</select></label>
<button type="submit" name="join">Join the game</button></form></main>
<script>document.forms[0].onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("userId", event.target.userid.value);
  location.assign("/game");
};</script></body>`;
  return page(manifest.title, "", body);
}

export function gamePage(data: PageData): string {
  const { id, title, styles = [], esmodules = [] } = data.manifest;
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "/systems/${id}/${encodeURI(src)}"${layer ? ` layer(${layer})` : ""};`;
  });
  const head = `<style>@import "/fontawesome/css/all.min.css" layer(reset);${imports.join("")}</style>
${esmodules.map((file) => `<link rel="modulepreload" href="/systems/${id}/${encodeURI(file)}">`).join("")}
<script type="application/json" id="page-data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>var game = {};</script><script type="module" src="/sandbox/client.js"></script>`;
  return page(title, head, `<body class="vtt game system-${id} theme-dark"></body>`);
}
