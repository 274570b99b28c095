//! The classic tables, as a user's own database would hold them.

/// Four articles by three authors.
pub const CLASSIC_TABLES: &str = "
    CREATE TABLE journal (journal_issn varchar PRIMARY KEY, journal_title varchar, snip_latest float);
    CREATE TABLE article (article_id varchar PRIMARY KEY, title varchar, doi varchar, n_authors int,
                          journal_issn varchar, type varchar, n_cites int, year int);
    CREATE TABLE author (author_id varchar PRIMARY KEY, last_name varchar, first_name varchar, middle_name varchar,
                         gender varchar, total_pubs int);
    CREATE TABLE authorship (article_id varchar, author_id varchar);
    CREATE TABLE category (category_id varchar PRIMARY KEY, superdom varchar, subdom varchar);
    CREATE TABLE article_category (article_id varchar, category_id varchar);
    INSERT INTO journal VALUES ('0000-0019', 'Tidal Letters', 1.25), ('0000-0027', 'Annals of Silt', NULL);
    INSERT INTO article VALUES
        ('704.0010', 'Ebb', '10.5555/ebb', 2, '0000-0019', 'journal-article', 10, 2007),
        ('704.0020', 'Flood', NULL, 3, '0000-0019', 'journal-article', 5, 2008),
        ('704.0030', 'Neap', NULL, 1, '0000-0027', 'journal-article', 1, 2008),
        ('704.0040', 'Slack', NULL, 1, NULL, NULL, NULL, NULL);
    INSERT INTO author VALUES ('AshO', 'Ash', 'Orla', NULL, 'F', 99), ('BrackT', 'Brack', 'Teo', NULL, 'M', 99),
                              ('CoveN', 'Cove', 'Nim', NULL, NULL, 99);
    INSERT INTO authorship VALUES ('704.0010', 'AshO'), ('704.0010', 'BrackT'), ('704.0020', 'AshO'),
        ('704.0020', 'BrackT'), ('704.0020', 'CoveN'), ('704.0030', 'AshO'), ('704.0040', 'AshO');
    INSERT INTO category VALUES ('sea.TI', 'sea', 'TI'), ('sea.SI', 'sea', 'SI');
    INSERT INTO article_category VALUES ('704.0010', 'sea.TI'), ('704.0020', 'sea.TI'), ('704.0030', 'sea.SI');";

pub const CLASSIC_RANKING: [&str; 3] = ["AshO 4 16", "BrackT 2 15", "CoveN 1 5"];
