-- Reported sales and leases. Two rows may be alike in every column but the id, and still be two deals.
CREATE TABLE deals (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- 시도 and 시군구 in full: "경기도 성남시 분당구". The collation lets the index serve a prefix.
    region text COLLATE "C" NOT NULL,
    -- A 동, 읍 or 면.
    dong text COLLATE "C" NOT NULL,
    complex text COLLATE "C",
    property_type text COLLATE "C" NOT NULL CHECK (property_type IN ('아파트', '연립다세대', '오피스텔', '단독다가구')),
    deal_type text COLLATE "C" NOT NULL CHECK (deal_type IN ('sale', 'jeonse', 'monthly')),
    contract_date date NOT NULL,
    -- For a lease, the deposit.
    price_won bigint NOT NULL CHECK (price_won >= 0),
    rent_won bigint NOT NULL DEFAULT 0 CHECK (rent_won >= 0),
    -- 전용면적. Houses have none.
    area_m2 double precision CHECK (area_m2 > 0),
    -- A house's 연면적 in a sale, or its 계약면적 in a lease.
    gross_area_m2 double precision CHECK (gross_area_m2 > 0),
    floor smallint,
    built_year smallint,
    cancelled boolean NOT NULL DEFAULT false,
    -- A lease that was reported as 갱신.
    renewal boolean NOT NULL DEFAULT false,
    -- 지번, as "17-2". It tells that a complex under a new name is the same one.
    lot text COLLATE "C"
);
CREATE INDEX deals_by_region ON deals (region, property_type, deal_type, contract_date);
