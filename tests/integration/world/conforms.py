"""Holds a server's answers to some requests to its OpenAPI document, and prints the status of each."""

import sys
from urllib.parse import parse_qsl, urlsplit

import schemathesis
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

server, *requests = sys.argv[1:]
document = schemathesis.openapi.from_url(f"{server}/openapi.json")
for request in map(urlsplit, requests):
    operation = document.find_operation_by_path("GET", request.path)
    segments = zip(operation.path.split("/"), request.path.split("/"), strict=True)
    ids = {name.strip("{}"): value for name, value in segments if name != value}
    case = operation.Case(path_parameters=ids, query=dict(parse_qsl(request.query)))
    response = case.call(timeout=240)
    case.validate_response(response, checks=[status_code_conformance, response_schema_conformance])
    print(response.status_code)
