-- The standing deals of one place: a row for each complex, with its deals packed as `tally.PACKED` reads them.
-- PostgreSQL sorts anew for each median, which is several times slower than leaving them to NumPy.
-- $1 region, $2 동, $3 complex, $4 property type, $5 and $6 the bounds of the area, $7 and $8 the first and last day.
SELECT region, dong, complex, string_agg(
    int8send(price_won) || int8send(rent_won) || float8send(coalesce(area_m2, gross_area_m2, 'NaN'))
    || int4send(contract_date - date '1970-01-01') || int2send(coalesce(floor, (-32768)::int2))
    || int2send(CASE deal_type WHEN 'sale' THEN 0::int2 WHEN 'jeonse' THEN 1::int2 ELSE 2::int2 END)
    || boolsend(renewal) || boolsend(area_m2 IS NOT NULL), ''
) AS packed
FROM deals
-- "!" follows the space, so this is the region and all within it, in a form that the index serves.
WHERE region >= $1 AND region < $1 || '!' AND property_type = $4 AND NOT cancelled
  -- 성수동 is 성수동1가 and 성수동2가.
  AND ($2::text IS NULL OR dong = $2 OR (starts_with(dong, $2) AND rtrim(dong, '0123456789가') = $2))
  AND ($3::text IS NULL OR complex = $3)
  AND ($5::float8 IS NULL OR coalesce(area_m2, gross_area_m2) >= $5)
  AND ($6::float8 IS NULL OR coalesce(area_m2, gross_area_m2) < $6)
  AND ($7::date IS NULL OR contract_date BETWEEN $7 AND $8)
GROUP BY region, dong, complex
