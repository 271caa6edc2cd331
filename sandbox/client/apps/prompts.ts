import type { Data } from "../../data/objects.ts";
import { request } from "../core/connection.ts";
import { type Child, closest, formGroup, h } from "../core/dom.ts";
import { DialogV2 } from "./dialog.ts";

export async function promptForm(
  title: string,
  label: string,
  children: Child[],
  config: Data = {},
): Promise<Record<string, string> | null> {
  const answer = await DialogV2.input({
    window: { title },
    content: h("div", {}, ...children),
    ok: { label },
    ...config,
  });
  return answer as Record<string, string> | null;
}

export async function confirmDeletion(name: string): Promise<boolean> {
  const content = h("div", {}, h("p", {}, `Delete ${name}? This cannot be undone.`));
  return (await DialogV2.confirm({ window: { title: "Delete" }, content })) === true;
}

export async function pickImage(current: string): Promise<string | undefined> {
  const paths = await request<string[]>({ kind: "images" });
  const tiles = paths.map((path) =>
    h("button", { type: "button", value: path, "aria-label": path }, h("img", { src: path, alt: "", loading: "lazy" })),
  );
  const render = (_event: Event, { element }: DialogV2): void =>
    element.querySelector(".image-picker")?.addEventListener("click", (event) => {
      const [tile, input] = [closest(event, "button"), element.querySelector("input")];
      if (tile && input) input.value = tile.getAttribute("value") ?? "";
    });
  const path = formGroup("Path", h("input", { type: "text", name: "file", value: current }));
  return (
    await promptForm("Choose an image", "Select", [h("div.image-picker", {}, ...tiles), path], {
      render,
      position: { width: 520 },
    })
  )?.file;
}
