"""OpenAPI, AsyncAPI and JSON Schemas, made from the models, and pages that show them."""
