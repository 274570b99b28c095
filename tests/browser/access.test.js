import axe from "axe-core";
import {
  IMPACT_SERVER,
  LINKS_SERVER,
  MAPS_SERVER,
  MISCELLANY_SERVER,
  NAMESAKES_SERVER,
  ORGANIZATIONS_SERVER,
  PHONE,
  UNITS_SERVER,
  WORLD_SERVER,
  assertAccessible,
  scenario,
  scopeField,
  settled,
  visit,
} from "./support.js";

const ROUTES = [
  "?by=fractional_publications",
  "authors/Ada?from_year=2015&between=Ada&and=Ben",
  "journals/1234-5679",
  "categories",
  "articles/old%2F1",
  "statistics?field=title",
  "path?from=Ben&to=Fay",
];
const LINKED_ROUTES = ["articles/swell", "articles/buoys", "articles/doi:10.5555%2Freader.00", "authors/Ada"];
const MISCELLANY_ROUTES = ["articles", "categories/DS?from_year=2011"];
const UNIT_ROUTES = [
  "keywords?compare=tides&country=NO&exclude=genre:review",
  "countries/NO",
  "compare?unit=countries&id=NO&id=PE&id=JP",
];
const ORGANIZATION_ROUTES = [
  "organizations/Fjord University?descendants=true&partners=organizations",
  "authors/VennO?partners=authors",
];
const IMPACT_ROUTES = ["?by=mncs&min_publications=1", "compare?id=High&id=Lucky&id=WangY", "doubts"];
const MAP_ROUTES = [
  "maps",
  "maps?colour=year&node=urchins",
  ...["trends", "themes", "references", "main-path"].map((part) => `maps/${part}`),
  "articles/doi:10.5555%2Fsea.3",
];
const WORLD_ROUTES = [
  "?population=world",
  "?by=mncs&min_publications=1&baseline=world",
  "authors/VennO?baseline=world",
];
const NAMESAKE_ROUTES = ["authors/Wang1", "authors/VargaI"];

for (const [name, device] of Object.entries({
  "in the light": {},
  "on a dark phone": { ...PHONE, colorScheme: "dark" },
})) {
  const check = (routes) => async (page) => {
    await page.addInitScript(axe.source);
    for (const route of routes) {
      await visit(page, route);
      if (route.includes("exclude")) await scopeField(page, "Country");
      if (route.startsWith("maps")) {
        await page.locator("details:not(.citing)").evaluateAll((all) => all.forEach((one) => (one.open = true)));
        await settled(page);
      }
      await assertAccessible(page, route);
    }
  };
  scenario(`views pass axe and fit the screen ${name}`, check(ROUTES), device);
  scenario(`links and datasets do so too ${name}`, check(LINKED_ROUTES), { ...device, baseURL: LINKS_SERVER });
  scenario(`marks and domains do so too ${name}`, check(MISCELLANY_ROUTES), { ...device, baseURL: MISCELLANY_SERVER });
  scenario(`units and scopes do so too ${name}`, check(UNIT_ROUTES), { ...device, baseURL: UNITS_SERVER });
  scenario(`organisations do so too ${name}`, check(ORGANIZATION_ROUTES), { ...device, baseURL: ORGANIZATIONS_SERVER });
  scenario(`impact and doubts do so too ${name}`, check(IMPACT_ROUTES), { ...device, baseURL: IMPACT_SERVER });
  scenario(`the world does so too ${name}`, check(WORLD_ROUTES), { ...device, baseURL: WORLD_SERVER });
  scenario(`maps do so too ${name}`, check(MAP_ROUTES), { ...device, baseURL: MAPS_SERVER });
  scenario(`identities do so too ${name}`, check(NAMESAKE_ROUTES), { ...device, baseURL: NAMESAKES_SERVER });
}
