-- Pairs arriving rows with stored deals, one to one, and takes both out of the running.
-- $1 says what tells the building: its 'complex' name or, as names change and spreadsheets mangle them, its 'lot'.
WITH described AS (
    SELECT stored, id, cancelled, renewal,
        -- What every layout and the API give, and no later download changes. A spreadsheet may round the area.
        concat(
            region, '|', dong, '|', property_type, '|', deal_type, '|', contract_date, '|', price_won, '|', rent_won,
            '|', round(coalesce(area_m2, gross_area_m2)::numeric, 2), '|', floor, '|',
            CASE WHEN $1 = 'lot' THEN lot ELSE lower(replace(complex, ' ', '')) END
        ) AS terms
    FROM (SELECT true AS stored, * FROM overlapping UNION ALL SELECT false, * FROM arriving) AS both_sides
    WHERE $1 = 'complex' OR lot IS NOT NULL
), numbered AS (
    -- Cancelled ones line up first on both sides, so one cancellation never strikes two of several equal deals.
    SELECT *, row_number() OVER (PARTITION BY terms, stored ORDER BY cancelled DESC, renewal DESC, id) AS place
    FROM (SELECT stored, id, cancelled, renewal, md5(terms)::uuid AS terms FROM described) AS hashed
), pairs AS (
    SELECT min(id) FILTER (WHERE stored) AS stored_id, min(id) FILTER (WHERE NOT stored) AS arriving_id,
        bool_or(cancelled) AS cancelled, bool_or(renewal) AS renewal,
        (bool_or(cancelled), bool_or(renewal)) <> (bool_or(cancelled AND stored), bool_or(renewal AND stored)) AS news
    FROM numbered
    GROUP BY terms, place
    HAVING count(*) = 2
), arrived AS (
    DELETE FROM arriving USING pairs WHERE id = arriving_id
), matched AS (
    DELETE FROM overlapping USING pairs WHERE id = stored_id
)
UPDATE deals SET cancelled = pairs.cancelled, renewal = pairs.renewal FROM pairs WHERE news AND id = stored_id;
