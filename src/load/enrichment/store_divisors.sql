SELECT ARRAY(
    SELECT article FROM lotka.datasets
    WHERE EXISTS ((TABLE new_divisors EXCEPT TABLE lotka.divisors) UNION ALL (TABLE lotka.divisors EXCEPT TABLE new_divisors))
);

DELETE FROM lotka.divisors;
INSERT INTO lotka.divisors TABLE new_divisors;
