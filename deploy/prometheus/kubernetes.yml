# For a Prometheus in the cluster, whose service account may list and watch the pods of the namespace dure.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [recording.yml, alerts.yml]

scrape_configs:
  - job_name: dure
    kubernetes_sd_configs:
      - role: pod
        namespaces: {names: [dure]}
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_label_app_kubernetes_io_name, __meta_kubernetes_pod_container_port_name]
        regex: dure;http
        action: keep
      - {source_labels: [__meta_kubernetes_pod_label_app_kubernetes_io_component], target_label: service}
      - {source_labels: [__meta_kubernetes_pod_name], target_label: instance}
