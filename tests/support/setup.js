/** The props that a game page's HTML gives its island. */
export function setupIn(html) {
  const [, props] = html.match(/data-props="([^"]*)"/);
  return JSON.parse(
    props.replaceAll("&quot;", '"').replaceAll("&lt;", "<").replaceAll("&amp;", "&"),
  ).setup;
}
