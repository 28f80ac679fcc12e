-- One version of each statute: the newest that was ingested.
CREATE TABLE statutes (
    -- The name without its spaces, which differ between editions.
    key text PRIMARY KEY,
    name text NOT NULL,
    -- law.go.kr's 법령ID, which outlives a change of name.
    law_id text UNIQUE,
    in_force date NOT NULL,
    promulgated date NOT NULL,
    promulgation_number int NOT NULL,
    -- Of the articles, so that the same text again changes nothing.
    digest text NOT NULL
);

-- The main text only. Addenda (부칙) number their articles from 1 again, and are left out.
CREATE TABLE statute_articles (
    statute text NOT NULL REFERENCES statutes ON DELETE CASCADE,
    position int NOT NULL,
    -- As it is cited: 제6조의3.
    number text NOT NULL,
    title text NOT NULL,
    -- Empty for a deleted article.
    paragraphs text[] NOT NULL,
    -- Morphemes, between spaces: of the title, of the headings above it, then of each paragraph.
    morphemes text[] NOT NULL,
    PRIMARY KEY (statute, number)
);
