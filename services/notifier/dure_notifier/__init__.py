"""The notifier: dure's edge for HTTP, WebSocket and SSE."""
