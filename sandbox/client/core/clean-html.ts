const BANNED = "script, style, link, meta, base, object, embed, iframe, svg, math, template";

/** Stands in for the cleaning that Foundry gives to HTML strings in dialogs, tooltips and notifications. */
export function cleanHTML(html: string): string {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  for (const element of holder.content.querySelectorAll(BANNED)) element.remove();
  for (const element of holder.content.querySelectorAll("*")) {
    for (const { name, value } of Array.from(element.attributes)) {
      const isLink = /^(href|src|action|formaction)$/.test(name);
      if (name.startsWith("on") || (isLink && /^javascript:/i.test(value.replace(/\s/g, ""))))
        element.removeAttribute(name);
    }
  }
  return holder.innerHTML;
}
