apiVersion: apps/v1
kind: Deployment
metadata: {name: supervisor}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: supervisor}}
  template:
    metadata: {labels: {app.kubernetes.io/component: supervisor}}
    spec:
      containers:
        - name: dure
          args: [run, supervisor]
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {cpu: "2", memory: 1Gi}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/component: supervisor}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: supervisor}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/component: supervisor}}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: supervisor}
spec:
  scaleTargetRef: {name: supervisor}
  minReplicaCount: 2
  maxReplicaCount: 8
  triggers:
    - type: prometheus
      metadata:
        serverAddress: set in kustomization.yaml
        query: max(dure_stream_lag{stream="dure:turns"})
        threshold: "50"
    - type: cpu
      metricType: Utilization
      metadata: {value: "120"}
