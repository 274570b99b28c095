json_build_object(
    'id', id::text, 'kind', kind, 'description', description, 'dry_run', dry_run, 'state', state,
    'stage', stage, 'progress', progress, 'error', error, 'report', {report},
    'created_at', to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"'),
    'ended_at', to_char(ended_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')
)
