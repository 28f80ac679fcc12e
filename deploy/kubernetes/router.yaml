# Most of its memory is the morphological analyser.
apiVersion: apps/v1
kind: Deployment
metadata: {name: router}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: router}}
  template:
    metadata: {labels: {app.kubernetes.io/component: router}}
    spec:
      containers:
        - name: dure
          args: [run, router]
          resources:
            requests: {cpu: 500m, memory: 640Mi}
            limits: {cpu: "2", memory: 1Gi}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/component: router}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: router}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/component: router}}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: router}
spec:
  scaleTargetRef: {name: router}
  minReplicaCount: 2
  maxReplicaCount: 8
  triggers:
    - type: prometheus
      metadata:
        serverAddress: set in kustomization.yaml
        query: sum(max by (stream) (dure_stream_lag{stream=~"dure:requests|dure:heads"}))
        threshold: "50"
    - type: cpu
      metricType: Utilization
      metadata: {value: "120"}
