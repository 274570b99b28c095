-- Whether an article `a` is in the scope asked for, which has a bit for each key.
CASE WHEN $scope IS NULL THEN true WHEN a.key / 8 < length($scope) THEN get_bit($scope, a.key) = 1 ELSE false END
