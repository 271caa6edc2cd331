import { expect, test } from "vitest";
import { cleanHtml } from "../../../src/authoring/bundle/html.ts";

test.each([
  ["<p>a<script>alert(1)</script>b</p>", "<p>ab</p>"],
  ['<img src="a.png" onerror="alert(1)">', '<img src="a.png" />'],
  ['<a href="javascript:alert(1)">x</a>', "<a>x</a>"],
  ['<a href=" jAva&#x09;script&colon;alert(1)">x</a>', "<a>x</a>"],
  ['<a href="data:text/html,x">x</a>', "<a>x</a>"],
  ['<img src="data:image/svg+xml;base64,AA">', "<img />"],
  ["<svg><style><img src=x onerror=alert(1)></style></svg>ok", "ok"],
  ['<iframe srcdoc="x"></iframe><form><button data-action="undo">Go</button></form>', "Go"],
  ['<p style="color: red; position: fixed; background-color: url(x)">x</p>', '<p style="color:red">x</p>'],
  ['<p id="game" title=\'"><b>\'>x', '<p title="&quot;&gt;&lt;b&gt;">x</p>'],
  ["<!-- <script> -->a < b <i", "a &lt; b"],
])("%s cannot run", (html, clean) => {
  expect(cleanHtml(html)?.html).toBe(clean);
});

test("prose, links and secrets are left as they are", () => {
  const html =
    '<h2>Salt &amp; "Sun"</h2><section class="secret" id="secret-a1"><p>@UUID[Item.aaaaaaaaaaaaaaaa]{x}<br />' +
    '<a href="https://example.com/?a=1&amp;b=2">é</a></p></section><table><tbody><tr><td colspan="2">1</td></tr></tbody></table>';
  expect(cleanHtml(html)).toEqual({ html, stripped: false, images: [] });
});

test("a figure keeps its picture and its caption", () => {
  const html = '<figure><img src="a.png" alt="" /><figcaption>Salt</figcaption></figure>';
  expect(cleanHtml(html)).toEqual({ html, stripped: false, images: ["a.png"] });
});

test.each([
  ['<p onclick="go()">x</p>', true],
  ['<a href="a">x</a><a href="javascript:go()">y</a>', true],
  ["<font>x</font>", true],
  ["<P CLASS=''>x<br><!-- y -->", false],
  ['<p style="position: fixed">x</p>', false],
])("%s counts as stripped: %s", (html, stripped) => {
  expect(cleanHtml(html)?.stripped).toBe(stripped);
});
