# To scale one team by itself, copy this file and add `--team NAME` to its args.
apiVersion: apps/v1
kind: Deployment
metadata: {name: teams}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: teams}}
  template:
    metadata: {labels: {app.kubernetes.io/component: teams}}
    spec:
      containers:
        - name: dure
          args: [run, teams]
          resources:
            requests: {cpu: 500m, memory: 768Mi}
            limits: {cpu: "2", memory: 2Gi}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/component: teams}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: teams}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/component: teams}}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: teams}
spec:
  scaleTargetRef: {name: teams}
  minReplicaCount: 2
  maxReplicaCount: 8
  triggers:
    - type: prometheus
      metadata:
        serverAddress: set in kustomization.yaml
        query: sum(max by (stream) (dure_stream_lag{stream=~"dure:tasks:.+"}))
        threshold: "50"
    - type: cpu
      metricType: Utilization
      metadata: {value: "120"}
