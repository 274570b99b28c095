//! Who writes with whom.
//!
//! A group is a leader and a series of projects. Each project has its own deputy, passing members and partner group,
//! which is what splits a leader's ego network into communities. The output of leaders and of members follows power
//! laws, and together they give Lotka's law.

use anyhow::Result;
use rand::seq::SliceRandom;
use rand::{Rng as _, SeedableRng};

use super::articles::{Theme, draw_field, field_near};
use super::authors::{AuthorKey, Authors, LONGEST_LINKING_BYLINE};
use super::fields::{EXAMPLE_FIELD, FIELDS};
use super::journals::Journals;
use super::names::{Name, Names};
use super::output::{Article, Output};
use super::random::{Rng, normal, pick, power_law};
use super::years::Years;

const LEADER_OUTPUT_EXPONENT: f64 = 1.75;
const MEMBER_OUTPUT_EXPONENT: f64 = 2.5;
const MOST_MEMBER_ARTICLES: usize = 30;
const SMALLEST_PROJECT_WITH_DEPUTY: usize = 5;
/// Bounds memory. Newer teams replace older ones at random, so links still reach far across a large corpus.
const OPEN_TEAMS_PER_FIELD: usize = 4_000;
const OPEN_TEAM_SIZE: usize = 3;
const PARTNER_SEARCH_TRIES: usize = 12;
const ARTICLES_BETWEEN_CONSORTIA: u64 = 5_000;
const LARGEST_CONSORTIUM: u64 = 3_000;
const EXAMPLE_CAREER: Years = Years { first: 2003, last: 2024 };
const EXAMPLE_PROJECT_STARTS: [u16; 5] = [2003, 2007, 2011, 2014, 2017];

struct Group {
    leader: AuthorKey,
    field: usize,
    /// Everyone the group brought into the corpus, the leader included.
    people: Vec<AuthorKey>,
    /// The articles that every member stays for beyond their drawn share.
    loyalty: usize,
}

struct Project {
    theme: Theme,
    years: Years,
    deputy: Option<AuthorKey>,
    members: Vec<Member>,
    partners: Vec<AuthorKey>,
}

impl Project {
    fn new(theme: Theme, years: Years, deputy: Option<AuthorKey>) -> Self {
        Self { theme, years, deputy, members: Vec::new(), partners: Vec::new() }
    }
}

struct Member {
    key: AuthorKey,
    articles_left: usize,
}

pub(super) struct Community<'a> {
    rng: Rng,
    names: Names,
    journals: Journals,
    authors: Authors,
    outputs: Vec<&'a mut dyn Output>,
    articles_written: u64,
    /// For each field, the cores of finished groups, whom later groups may take as partners.
    open_teams: Vec<Vec<Vec<AuthorKey>>>,
    /// Held back for a while: as the only open team it would draw every early partnership.
    example_group: Option<Group>,
    total_articles: u64,
    most_leader_articles: usize,
    next_consortium_at: u64,
}

impl<'a> Community<'a> {
    pub fn new(outputs: Vec<&'a mut dyn Output>, total_articles: u64, seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        Self {
            names: Names::new(&mut rng, total_articles),
            journals: Journals::new(&mut rng, total_articles),
            rng,
            authors: Authors::default(),
            outputs,
            articles_written: 0,
            open_teams: vec![Vec::new(); FIELDS.len()],
            example_group: None,
            total_articles,
            // 130 in a corpus of 20,000 articles, 450 in one of ten million.
            most_leader_articles: (18.0 * (total_articles as f64).powf(0.2)) as usize,
            next_consortium_at: ARTICLES_BETWEEN_CONSORTIA / 2,
        }
    }

    pub fn articles_written(&self) -> u64 {
        self.articles_written
    }

    /// Writes at least one article, and never more than the corpus still lacks.
    pub fn add_group(&mut self) -> Result<()> {
        let written = self.articles_written();
        if let Some(group) = self.example_group.take_if(|_| written >= self.total_articles / 12) {
            self.disband(group)?;
        }
        match written {
            0 => self.add_example_group(),
            _ if written >= self.next_consortium_at => self.add_consortium(),
            _ => self.add_ordinary_group(),
        }
    }

    pub fn finish(mut self) -> Result<Journals> {
        for mut author in self.authors.into_remaining() {
            self.outputs.iter_mut().try_for_each(|output| output.add_author(&mut author))?;
        }
        Ok(self.journals)
    }

    fn within_remaining(&self, articles: usize) -> usize {
        (self.total_articles - self.articles_written()).min(articles as u64) as usize
    }

    /// Orla Venn's group, with one namesake of hers, which the documentation's examples rely on for every seed.
    fn add_example_group(&mut self) -> Result<()> {
        let venn = self.authors.add(Name::fixed("Orla", "Venn"), EXAMPLE_CAREER, 1.0, None);
        let okoro = self.authors.add(Name::fixed("Tavi", "Okoro"), EXAMPLE_CAREER, 0.8, Some(venn));
        let mut group = Group { leader: venn, field: EXAMPLE_FIELD, people: vec![venn, okoro], loyalty: 2 };
        let theme = Theme {
            category: FIELDS[EXAMPLE_FIELD].categories[0],
            favourite_journal: self.journals.example(),
            ..Theme::draw(&mut self.rng, &self.journals, EXAMPLE_FIELD)
        };
        self.publish(Article {
            title: "Shortest paths through tidal channels".to_owned(),
            has_doi: true,
            byline: vec![venn, okoro],
            journal: Some(theme.favourite_journal),
            field: EXAMPLE_FIELD,
            topic: FIELDS[EXAMPLE_FIELD].topics[0],
            categories: vec![theme.category],
            citations: 213,
            year: EXAMPLE_CAREER.first,
        })?;

        // In a small corpus she leaves room for other groups.
        let articles = (self.total_articles / 8).min(self.most_leader_articles as u64) as usize;
        let per_project = articles.div_ceil(EXAMPLE_PROJECT_STARTS.len());
        for first in EXAMPLE_PROJECT_STARTS {
            let years = Years { first, last: first + 7 };
            let deputy = if first == EXAMPLE_CAREER.first { okoro } else { self.recruit_into(&mut group, years) };
            if first == EXAMPLE_PROJECT_STARTS[2] {
                self.authors.rename(deputy, Name { id: "VennO-2".to_owned(), ..Name::fixed("Otto", "Venn") });
            }
            let theme = Theme { topic: pick::<&str>(&mut self.rng, &FIELDS[EXAMPLE_FIELD].topics), ..theme };
            self.run_project(&mut group, Project::new(theme, years, Some(deputy)), per_project)?;
        }
        self.example_group = Some(group);
        Ok(())
    }

    fn add_ordinary_group(&mut self) -> Result<()> {
        let planned = power_law(&mut self.rng, LEADER_OUTPUT_EXPONENT, self.most_leader_articles);
        let mut articles = self.within_remaining(planned);
        let career_length = self.rng.random_range(2..6) + 2 * articles.isqrt();
        let career = Years::ALL.draw_span(&mut self.rng, career_length);
        let leader = self.recruit(career, 0.12 * (articles as f64).ln(), None);
        let mut group = Group { leader, field: draw_field(&mut self.rng), people: vec![leader], loyalty: 0 };
        while articles > 0 {
            let project_articles = self.rng.random_range(6..=30).min(articles);
            let project = self.plan_project(&mut group, project_articles);
            self.run_project(&mut group, project, project_articles)?;
            articles -= project_articles;
        }
        self.disband(group)
    }

    /// A few articles by much the same crowd, too large to count as co-authors of each other.
    fn add_consortium(&mut self) -> Result<()> {
        self.next_consortium_at += ARTICLES_BETWEEN_CONSORTIA;
        let smallest = LONGEST_LINKING_BYLINE + 1;
        let largest = (self.total_articles / 50).min(LARGEST_CONSORTIUM) as usize;
        let size = ((1.2 * smallest as f64 / (1.0 - self.rng.random::<f64>())) as usize).min(largest).max(smallest);
        let field = draw_field(&mut self.rng);
        let theme = Theme::draw(&mut self.rng, &self.journals, field);
        let year = Years::ALL.draw_year(&mut self.rng);
        let recruits: Vec<_> = (0..size).map(|_| self.recruit(Years { first: year, last: year }, 0.0, None)).collect();
        let articles = power_law(&mut self.rng, 2.5, 4);
        for _ in 0..self.within_remaining(articles) {
            let mut byline = recruits.clone();
            byline.shuffle(&mut self.rng);
            byline.truncate(self.rng.random_range(smallest.max(size * 9 / 10)..=size));
            byline.extend(self.find_partners(field, year));
            let article = theme.draw_article(&mut self.rng, &self.journals, &self.authors, byline, year);
            self.publish(article)?;
        }
        self.retire(recruits)
    }

    fn plan_project(&mut self, group: &mut Group, articles: usize) -> Project {
        let years = self.authors[group.leader].career.draw_span(&mut self.rng, 3 + articles / 4);
        let field = field_near(&mut self.rng, group.field);
        let theme = Theme::draw(&mut self.rng, &self.journals, field);
        let deputy = (articles >= SMALLEST_PROJECT_WITH_DEPUTY).then(|| self.recruit_into(group, years));
        Project::new(theme, years, deputy)
    }

    fn run_project(&mut self, group: &mut Group, mut project: Project, articles: usize) -> Result<()> {
        let mut years: Vec<u16> =
            (0..self.within_remaining(articles)).map(|_| project.years.draw_year(&mut self.rng)).collect();
        years.sort_unstable();
        for (index, year) in years.into_iter().enumerate() {
            let deputy = project.deputy.filter(|_| index % 3 != 2);
            let byline = self.draw_byline(group, &mut project, deputy, year);
            let article = project.theme.draw_article(&mut self.rng, &self.journals, &self.authors, byline, year);
            self.publish(article)?;
        }
        Ok(())
    }

    fn draw_byline(
        &mut self,
        group: &mut Group,
        project: &mut Project,
        deputy: Option<AuthorKey>,
        year: u16,
    ) -> Vec<AuthorKey> {
        let length = draw_byline_length(&mut self.rng, year);
        let mut byline = vec![group.leader];
        byline.extend(deputy.filter(|_| length > 1));

        // Small groups lean on partners the most, which ties them to the giant component.
        if byline.len() < length && self.rng.random_bool(if project.deputy.is_some() { 0.15 } else { 0.55 }) {
            project.partners.retain(|&key| self.authors[key].career.contains(year));
            if project.partners.is_empty() || self.rng.random_bool(0.25) {
                project.partners = self.find_partners(project.theme.field, year);
            }
            project.partners.shuffle(&mut self.rng);
            let guests = (1 + usize::from(self.rng.random_bool(0.3))).min(length - byline.len());
            byline.extend(project.partners.iter().take(guests));
        }

        project.members.retain(|member| member.articles_left > 0 && self.authors[member.key].career.contains(year));
        project.members.shuffle(&mut self.rng);
        for seat in 0..length - byline.len() {
            if seat == project.members.len() {
                let articles_left =
                    power_law(&mut self.rng, MEMBER_OUTPUT_EXPONENT, MOST_MEMBER_ARTICLES) + group.loyalty;
                let last = (year + 1 + articles_left as u16).min(Years::ALL.last);
                let key = self.recruit_into(group, Years { first: year, last });
                project.members.push(Member { key, articles_left });
            }
            project.members[seat].articles_left -= 1;
            byline.push(project.members[seat].key);
        }

        // By custom juniors come first and the leader last.
        if self.rng.random_bool(0.7) {
            byline.reverse();
        } else {
            byline.shuffle(&mut self.rng);
        }
        byline
    }

    /// The people of one earlier group who are active in `year`; nobody if the search finds none.
    fn find_partners(&mut self, home_field: usize, year: u16) -> Vec<AuthorKey> {
        for _ in 0..PARTNER_SEARCH_TRIES {
            let teams = &self.open_teams[field_near(&mut self.rng, home_field)];
            if teams.is_empty() {
                continue;
            }
            let mut team = pick(&mut self.rng, teams).clone();
            team.retain(|&key| self.authors[key].career.contains(year));
            if !team.is_empty() {
                return team;
            }
        }
        Vec::new()
    }

    fn recruit(&mut self, career: Years, expected_talent: f64, leader: Option<AuthorKey>) -> AuthorKey {
        let name = self.names.issue(&mut self.rng);
        self.authors.add(name, career, expected_talent + normal(&mut self.rng, 0.5), leader)
    }

    fn recruit_into(&mut self, group: &mut Group, career: Years) -> AuthorKey {
        let key = self.recruit(career, 0.6 * self.authors[group.leader].talent, Some(group.leader));
        group.people.push(key);
        key
    }

    fn publish(&mut self, article: Article) -> Result<()> {
        self.authors.credit(&article.byline, article.citations);
        self.articles_written += 1;
        let Self { outputs, articles_written, authors, journals, .. } = self;
        outputs.iter_mut().try_for_each(|output| output.add_article(*articles_written, &article, authors, journals))
    }

    /// Keeps the group's most productive people open to partnerships, and retires the rest.
    fn disband(&mut self, group: Group) -> Result<()> {
        let mut people = group.people;
        people.sort_by_key(|&key| std::cmp::Reverse(self.authors[key].publications()));
        let established = people.iter().take(OPEN_TEAM_SIZE).filter(|&&key| self.authors[key].publications() > 1);
        let team: Vec<_> = people.drain(..established.count()).collect();
        if !team.is_empty() {
            let teams = &mut self.open_teams[group.field];
            if teams.len() == OPEN_TEAMS_PER_FIELD {
                people.extend(teams.swap_remove(self.rng.random_range(0..OPEN_TEAMS_PER_FIELD)));
            }
            teams.push(team);
        }
        self.retire(people)
    }

    fn retire(&mut self, people: Vec<AuthorKey>) -> Result<()> {
        for key in people {
            let mut author = self.authors.remove(key);
            self.outputs.iter_mut().try_for_each(|output| output.add_author(&mut author))?;
        }
        Ok(())
    }
}

/// About three and a half on average, growing over the years, with the odd team of dozens.
fn draw_byline_length(rng: &mut Rng, year: u16) -> usize {
    if rng.random_bool(0.003) {
        return 9 + power_law(rng, 1.3, 60);
    }
    let median = 2.3 + 0.035 * f64::from(year - Years::ALL.first);
    ((median * normal(rng, 0.48).exp()).round() as usize).max(1)
}
