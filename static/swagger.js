// Starts Swagger UI at /docs, in place of the script that comes with it.

/** @typedef {(spec: any, path: string[], options: object) => Promise<unknown>} Resolve */

/**
 * The document with one route, and the schemas that it uses.
 * @param {any} spec
 * @param {string} route
 */
function onlyRoute(spec, route) {
  const paths = { [route]: spec.paths[route] };
  /** @type {Record<string, object>} */
  const schemas = {};
  const parts = [paths];
  for (const part of parts) {
    for (const [, name] of JSON.stringify(part).matchAll(/"\$ref":"#\/components\/schemas\/([^"]+)"/g)) {
      if (!schemas[name]) parts.push((schemas[name] = spec.components.schemas[name]));
    }
  }
  return { ...spec, paths, components: { ...spec.components, schemas } };
}

/**
 * To open a route of an OpenAPI 3.1 document, Swagger UI parses all of it twice, and the page freezes for seconds.
 * @param {{fn: {resolveSubtree: Resolve}}} system
 * @returns {{fn: {resolveSubtree: Resolve}}}
 */
function oneRouteAtATime({ fn: { resolveSubtree } }) {
  return {
    fn: {
      resolveSubtree: (spec, path, options) =>
        resolveSubtree(path[0] === "paths" ? onlyRoute(spec, path[1]) : { ...spec, paths: {} }, path, options),
    },
  };
}

addEventListener("load", () => {
  const { SwaggerUIBundle, SwaggerUIStandalonePreset } = /** @type {any} */ (window);
  SwaggerUIBundle({
    dom_id: "#swagger-ui",
    url: "/openapi.json",
    layout: "StandaloneLayout",
    presets: [SwaggerUIBundle.presets.apis, SwaggerUIStandalonePreset],
    plugins: [SwaggerUIBundle.plugins.DownloadUrl, oneRouteAtATime],
    // The default sends the document's address to another host.
    validatorUrl: "none",
    defaultModelsExpandDepth: 0,
    deepLinking: true,
    displayRequestDuration: true,
    tryItOutEnabled: true,
  });
});
