# For Compose, whose DNS gives one address for each replica of a service.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [recording.yml, alerts.yml]

scrape_configs:
  - job_name: dure
    dns_sd_configs:
      - {names: [router, supervisor, teams, notifier], type: A, port: 8000, refresh_interval: 15s}
    relabel_configs:
      - {source_labels: [__meta_dns_name], target_label: service}
