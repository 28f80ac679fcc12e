-- All that is said about one place, as one JSON value. A month is a number: year * 12 + month - 1.
-- $1 region, $2 동, $3 complex, $4 property type, $5 and $6 the bounds of the area,
-- $7 and $8 the first and last month, or else $9, the number of months that end with the newest deal.
WITH matching AS NOT MATERIALIZED (
    SELECT *, coalesce(area_m2, gross_area_m2) AS size FROM deals
    -- "!" follows the space, so this is the region and all within it, in a form that the index serves.
    WHERE region >= $1 AND region < $1 || '!' AND property_type = $4 AND NOT cancelled
      -- 성수동 is 성수동1가 and 성수동2가.
      AND ($2::text IS NULL OR dong = $2 OR rtrim(dong, '0123456789가') = $2)
      AND ($3::text IS NULL OR complex = $3)
      AND ($5::float8 IS NULL OR coalesce(area_m2, gross_area_m2) >= $5)
      AND ($6::float8 IS NULL OR coalesce(area_m2, gross_area_m2) < $6)
), spans AS MATERIALIZED (
    -- A trend has at most twelve points, each of `step` months.
    SELECT deal_type, first, last, (last - first) / 12 + 1 AS step
    FROM (SELECT deal_type, max(contract_date) AS day FROM matching GROUP BY deal_type) newest,
         LATERAL (SELECT coalesce($8::int, (date_part('year', day) * 12 + date_part('month', day) - 1)::int) AS last) l,
         LATERAL (SELECT coalesce($7::int, last - $9::int + 1) AS first) f
), counted AS MATERIALIZED (
    SELECT deal_type, region, dong, complex, contract_date, size, floor, renewal,
           price_won::float8 AS price, nullif(rent_won, 0)::float8 AS rent, price_won / area_m2 AS per_m2,
           (month - first) / step AS point, month * 2 > first + last AS late
    FROM matching JOIN spans USING (deal_type),
         LATERAL (SELECT (date_part('year', contract_date) * 12 + date_part('month', contract_date) - 1)::int AS month) m
    WHERE month BETWEEN first AND last
), totals AS (
    SELECT deal_type, count(*), percentile_cont(ARRAY[0.25, 0.5, 0.75]) WITHIN GROUP (ORDER BY price) AS prices,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY per_m2) AS per_m2,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY rent) AS rent,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY size) AS size
    FROM counted GROUP BY deal_type
), points AS (
    SELECT deal_type, point, count(*), percentile_cont(0.5) WITHIN GROUP (ORDER BY price) AS price,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY coalesce(rent, per_m2)) AS rate
    FROM counted GROUP BY point, deal_type
), sites AS (
    -- Houses have no complex, so they are ranked by 동.
    SELECT deal_type, region, dong, complex, count(*), percentile_cont(0.5) WITHIN GROUP (ORDER BY price) AS price,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY rent) AS rent, avg(size) AS size
    FROM counted GROUP BY complex, dong, deal_type, region
), ranked AS (
    -- A single odd deal must not lead a list, so sites with three or more come first.
    SELECT *,
           row_number() OVER (PARTITION BY deal_type ORDER BY count < 3, coalesce(rent, price) DESC, complex, dong, region) AS dearest,
           row_number() OVER (PARTITION BY deal_type ORDER BY count < 3, coalesce(rent, price), complex, dong, region) AS cheapest,
           row_number() OVER (PARTITION BY deal_type ORDER BY count DESC, complex, dong, region) AS busiest
    FROM sites
), homes AS (
    -- Like with like: one complex and one size. A renewal's rise is capped by law, so new leases count if there are any.
    SELECT region, dong, complex, floor(size) AS size,
           count(*) FILTER (WHERE deal_type = 'sale') AS sales, count(*) FILTER (WHERE deal_type = 'jeonse') AS leases,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY price) FILTER (WHERE deal_type = 'sale') AS sale,
           coalesce(
               percentile_cont(0.5) WITHIN GROUP (ORDER BY price) FILTER (WHERE deal_type = 'jeonse' AND NOT renewal),
               percentile_cont(0.5) WITHIN GROUP (ORDER BY price) FILTER (WHERE deal_type = 'jeonse')
           ) AS jeonse,
           avg(price) FILTER (WHERE deal_type = 'sale' AND late)
               / nullif(avg(price) FILTER (WHERE deal_type = 'sale' AND NOT late), 0) AS sale_change,
           avg(price) FILTER (WHERE deal_type = 'jeonse' AND late)
               / nullif(avg(price) FILTER (WHERE deal_type = 'jeonse' AND NOT late), 0) AS jeonse_change
    FROM counted WHERE complex IS NOT NULL AND size IS NOT NULL AND deal_type <> 'monthly'
    GROUP BY complex, floor(size), dong, region
), pairs AS (
    SELECT *, jeonse / sale AS ratio FROM homes WHERE sale > 0 AND jeonse > 0
)
SELECT json_build_object(
    'totals', (SELECT json_agg(t) FROM (SELECT * FROM totals JOIN spans USING (deal_type)) t),
    'points', (SELECT json_agg(points) FROM points),
    'ranked', (SELECT json_agg(ranked) FROM ranked WHERE least(dearest, cheapest, busiest) <= 5),
    'latest', (SELECT json_agg(l) FROM spans, LATERAL (
        SELECT * FROM counted WHERE counted.deal_type = spans.deal_type
        ORDER BY contract_date DESC, price DESC, complex, dong, size, floor, rent LIMIT 5) l),
    'regions', (SELECT json_agg(DISTINCT region) FROM sites),
    'sizes', (SELECT json_agg(s) FROM (
        SELECT * FROM homes WHERE $3 IS NOT NULL ORDER BY sales + leases DESC, size, dong LIMIT 10) s),
    'changes', (SELECT json_build_object(
        'sale', percentile_cont(0.5) WITHIN GROUP (ORDER BY sale_change),
        'jeonse', percentile_cont(0.5) WITHIN GROUP (ORDER BY jeonse_change)) FROM homes),
    'ratio', (SELECT json_build_object(
        'pairs', count(*), 'median', percentile_cont(0.5) WITHIN GROUP (ORDER BY ratio),
        'from_80', count(*) FILTER (WHERE ratio >= 0.8)) FROM pairs),
    'highest', (SELECT json_agg(h) FROM (
        SELECT * FROM pairs ORDER BY least(sales, leases) < 2, ratio DESC, complex, size, dong, region LIMIT 3) h)
)
