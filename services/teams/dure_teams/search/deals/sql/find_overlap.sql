-- The stored deals of the places, kinds and days that the download covers.
INSERT INTO overlapping
SELECT deals.*
FROM (
    SELECT region, property_type, deal_type, min(contract_date) AS since, max(contract_date) AS until
    FROM arriving
    GROUP BY region, property_type, deal_type
) AS covered
JOIN deals USING (region, property_type, deal_type)
WHERE contract_date BETWEEN since AND until;
