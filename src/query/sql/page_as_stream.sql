-- With no join here, the rows keep the page's order, and each is worked out only when it is fetched.
SELECT (SELECT count FROM head), * FROM shown ORDER BY sort_value, sort_id
