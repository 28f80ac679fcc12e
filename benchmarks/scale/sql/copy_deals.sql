-- Adds copies of the table `first_deals`. Parameters: the first and last copy's number, and for each copy whether it
-- gets regions of its own and by how many years more it is moved back.
INSERT INTO deals (region, dong, complex, property_type, deal_type, contract_date, price_won, rent_won,
                   area_m2, gross_area_m2, floor, built_year)
SELECT CASE WHEN how.elsewhere THEN copy || region ELSE region END, dong, complex, property_type, deal_type,
       contract_date - make_interval(years => copy * how.years), price_won, rent_won,
       area_m2, gross_area_m2, floor, built_year
FROM generate_series(%s::int, %s::int) AS copy, (SELECT %s::boolean AS elsewhere, %s::int AS years) AS how, first_deals
ORDER BY copy
