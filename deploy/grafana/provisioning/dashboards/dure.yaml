apiVersion: 1
providers:
  - name: dure
    type: file
    options: {path: /etc/grafana/dashboards}
