-- One row: the `chosen` articles and their citations, in all and by year.
WITH yearly AS (SELECT year, count(*) AS articles, sum(citations) AS citations FROM chosen GROUP BY year)
{totals_of_years}
