import assert from "node:assert/strict";
import {
  ORGANIZATIONS_SERVER,
  amend,
  chips,
  enter,
  fact,
  field,
  hold,
  isAt,
  reads,
  scenario,
  section,
  visit,
} from "./support.js";

const ORGANIZATIONS = { baseURL: ORGANIZATIONS_SERVER, refusals: true };
const [SYSTEM, FJORD, LIMA] = ["101", "202", "404"].map((end) => `ror%3A0zzzzz${end}`);
const KELP = "Kelp <b>group</b>";

const rows = (within) => within.locator("tbody tr");
const link = (within, name) => within.getByRole("link", { name, exact: true });
const press = (within, name) => within.getByRole("button", { name, exact: true }).press("Enter");
const parts = (page) => page.getByRole("main").getByLabel("Include sub-organisations");

scenario(
  "organisations are ranked with their places, with or without their parts, and compared",
  async (page) => {
    await visit(page, "organizations?by=citations");
    await reads(
      rows(page),
      /^1 Reef Institute Lima, Peru 30 2 .* 2 Reef Institute Kobe, Japan 25 .* 3 Fjord University Bergen, Norway 13 2 /,
    );
    await parts(page).press("Space");
    await reads(chips(page), "Sub-organisations: included");
    await reads(page.locator(".caption"), /^6 organisations by citations, .* \(sub-organisations included\)/);
    await reads(rows(page), /3 Northern <i>Colleges<\/i> Oslo, Norway 15 3 .* 3 Fjord University Bergen, Norway 15 3 /);

    await page.getByLabel("Compare Fjord University").check();
    await page.getByLabel("Compare Reef Institute").first().check();
    await link(page, "Compare 2 organisations").click();
    const figures = rows(page.getByRole("group", { name: "Figures" }));
    await reads(figures, /^\(a\) Fjord University Bergen, Norway 3 15 .* \(b\) Reef Institute Lima, Peru 2 30 /);
    await parts(page).uncheck();
    await isAt(page, `compare?unit=organizations&id=${FJORD}&id=${LIMA}`);
    await reads(figures, /^\(a\) Fjord University Bergen, Norway 2 13 /);
  },
  ORGANIZATIONS,
);

scenario(
  "an organisation's page has its record, its own people, its partners and its relatives",
  async (page) => {
    await visit(page, "organizations/name:university-fjord-no");
    await isAt(page, `organizations/${FJORD}`);
    await reads(page.locator(".facts dd"), [
      "Bergen, Norway",
      "Education",
      "Fjorduniversitetet FJU",
      "ror.org/0zzzzz202",
      "Northern <i>Colleges</i>",
      "Skerry Marine Laboratory Include sub-organisations",
    ]);
    assert.equal(await fact(page, "Registry").locator("a").getAttribute("href"), "https://ror.org/0zzzzz202");
    await reads(section(page, "Partners").locator(".measures").first(), "Reef Institute 1");

    const people = section(page, "People");
    await reads(rows(people), /^1 Orla Venn [^|]* Fjord University 3 14 [^|]*$/);
    await press(people, "Count only the articles of Fjord University");
    await reads(rows(people), /^1 Orla Venn [^|]* 2 13 [^|]*$/);
    await parts(page).check();
    await reads(rows(people), /^1 Orla Venn .* \| 2 Fay Lund [^|]*$/);

    await visit(page, `organizations/${SYSTEM}`);
    await isAt(page, `organizations/${SYSTEM}?descendants=true`);
    await reads(fact(page, "Sub-organisations"), /^Fjord University No article gives its own address/);
    await reads(page.locator(".figures"), /^Articles 3 rank 1 /);
    await visit(page, "organizations/Dune Univ");
    await reads(page.locator(".facts dt"), ["Place", "Known by"]);

    await amend(page, /stats\/overview/, { synthetic: true });
    await visit(page, `organizations/${LIMA}`);
    await page.reload();
    await reads(page.locator(".facts dt"), ["Place", "Type"]);
  },
  ORGANIZATIONS,
);

scenario(
  "the ranking of authors tells an organisation's articles from its people",
  async (page) => {
    const top = section(page, "Top authors");
    await visit(page, `?percent=100&organization=${FJORD}`);
    await reads(top.locator(".note"), /including co-authors at other organisations/);
    await reads(rows(top), /^1 Orla Venn .* 2 Ben Okoro /);
    await press(top, "Rank only those at Fjord University");
    await reads(
      top.locator(".caption"),
      /^1 author at Fjord University by articles, counting articles with an address at Fjord/,
    );
    await press(top, "Rank everyone");
    await isAt(page, `?organization=${FJORD}`);

    await visit(page, "");
    await enter(top, "Only the people of", "kelp group");
    await isAt(page, "?member_of=kelp-b-group-b&percent=100");
    await reads(rows(top), /^1 Orla Venn .* \| 2 Fay Lund [^|]*$/);
    await enter(top, "Only the people of", "australia");
    await reads(top.locator(".caption"), new RegExp(`^1 author based in Australia and in ${KELP} by`));
  },
  ORGANIZATIONS,
);

scenario(
  "teams are ranked and compared, and a team's page has its members' years",
  async (page) => {
    await visit(page, "teams");
    await reads(rows(page), new RegExp(`^1 ${KELP} 3 6 .* 2 Reef group 2 30 `));
    await link(page, KELP).click();
    await reads(fact(page, "Members").locator("li"), ["Fay Lund", "Orla Venn from 2020 on"]);
    await reads(section(page, "Articles").locator(".title"), ["Reefs at noon", "Gulls at sea", "Sand in winter"]);
    await link(page, "Compare with others").click();
    await enter(page, "Add by name", "reef group");
    await reads(section(page, "Shared articles").locator(".empty"), "No two of them share an article.");
  },
  ORGANIZATIONS,
);

scenario("with no team and no hierarchy, the explorer says how to make one, and offers no switch", async (page) => {
  await visit(page, "organizations");
  assert.equal(await page.getByLabel("Include sub-organisations").count(), 0);
  await link(page, "teams").click();
  await reads(page.locator(".empty"), /lotka teams add .* lotka load teams\.csv/);
});

scenario(
  "affiliations are shown with authors, articles and networks, and lead to the scope",
  async (page) => {
    await visit(page, "authors/VennO");
    const affiliations = fact(page, "Affiliations").locator("li");
    await reads(affiliations, ["Fjord University 2 articles, 2018–2020", "Dune Univ 1 article, 2022"]);
    const network = section(page, "Co-author network");
    await reads(network.locator(".measures").first(), "Fjord University 1 Reef Institute 1");
    await network.getByRole("application").press("ArrowRight");
    await reads(network.locator(".readout"), /Orla Venn.*Fjord University/);
    await press(network, "Add Reef Institute to the scope");
    await reads(chips(page), "Organisation: Reef Institute");
    await reads(affiliations, "Fjord University 1 article, 2018");

    await link(section(page, "Articles"), "Tides at dawn").click();
    await reads(fact(page, "Organisations").locator("li"), ["Fjord University Orla Venn", "Reef Institute Ben Okoro"]);
    await link(fact(page, "Organisations"), "Reef Institute").click();
    await reads(fact(page, "Place"), "Lima, Peru");
  },
  ORGANIZATIONS,
);

scenario(
  "search finds an organisation by any name, and errors tell namesakes and libraries apart",
  async (page) => {
    const suggestions = page.getByRole("listbox").getByRole("option");
    await visit(page, "path");
    await field(page, "Search").fill("venn");
    await reads(suggestions, /^Orla Venn VennO · Fjord University · 3 articles/);
    await field(page, "Search").fill("fjorduni");
    await reads(suggestions, "Fjord University Fjorduniversitetet · Bergen, Norway · 2 articles ORGANISATION");
    await enter(page, "Search", "fju");
    await isAt(page, `organizations/${FJORD}`);

    for (const [route, message] of [
      ["organizations/Reef Institute", /More than one organisation is called “Reef Institute”\. Did you mean Reef/],
      ["teams/reef grup", /No team in this collection is called “reef grup”\. Did you mean Reef group/],
      ["?affiliated_with=Fjord Universty", /No organisation .* “Fjord Universty”\. Did you mean Fjord University/],
      ["articles?institution=Fjord University", /No library .* filter by “Organisation”/],
    ]) {
      await visit(page, route);
      await reads(page.getByRole("alert"), message);
    }
  },
  ORGANIZATIONS,
);

scenario(
  "whom to work with waits to be asked, and gives each one's reason and path",
  async (page) => {
    const partners = section(page, "Whom to work with");
    const answer = await hold(page, /potential-partners/);
    await visit(page, "authors/VennO");
    await press(partners, "Suggest authors");
    await reads(partners.locator(".loading"), "Loading…");
    answer.release();
    await reads(partners.locator(".partners li p"), [
      "1 keyword in common: Kelp forests",
      "1 cited work in common: Gulls at sea",
      "Reached through co-authors: Orla Venn → Ben Okoro → Mio Sato",
      "1 keyword in common: tides",
      "No chain of co-authors was found between them.",
    ]);

    await visit(page, `organizations/${FJORD}?partners=organizations`);
    await reads(
      partners.locator(".partners li").first(),
      /shared articles: Fjord University → Reef Institute → Reef Institute$/,
    );
    await visit(page, "teams/reef-group?partners=authors&from_year=2020");
    await reads(partners.locator(".empty"), /^No author can be suggested from .* articles from 2020 on\.$/);
  },
  ORGANIZATIONS,
);
