SELECT warehouse.data_version, {profile_columns}
FROM lotka.warehouse
LEFT JOIN lotka.profiles p ON p.id = $author
